// What a table's page is sent. Each shape is that of the Python class of the same name, in
// rulekit/presentation/ or rulekit/frontends/web/tables/, less the fields that only the terminal uses.

/** A seat is its number, and a component is its id. */
export type Id = string | number;

export interface Look {
  id: Id;
  name: string;
  short_name: string;
  colour: string;
  mark: string;
  known_by_mark: boolean;
  icon: string;
}

export interface Fact {
  text: string;
  colour: string;
  meter: [number | null, number | null] | null;
  card_text: string;
  about: string;
  lead: string;
  icon: string;
  outline: boolean;
  die: string;
  under: string;
}

export interface Face {
  like: Look | null;
  corner: string;
  token: boolean;
  label: string;
  turned: boolean;
  facts: Fact[];
  foot: string;
}

export interface SceneCard {
  id: string;
  look: Look | null;
  text: string;
  face: Face;
  alike: string[];
}

export interface SceneZone {
  id: string;
  owner: Id | null;
  name: string;
  layout: "bag" | "pile" | "row";
  cards: SceneCard[];
  count: number;
  holder: Look | null;
  heaped: boolean;
  public: boolean;
}

export interface Panel {
  title: string;
  facts: Fact[];
  owner: Look | null;
}

export type Token = Look | string | true | null;

export interface ScenePlace {
  look: Look;
  neighbours: string[];
  passages: string[];
  pieces: Look[];
  tokens: Token[];
  facts: Fact[];
}

export interface Cell {
  symbol: string;
  component: string | null;
  door: boolean;
}

export interface Pointer {
  at: string | null;
  text: string;
  icon: string;
  colour: string;
  reach: string[];
}

export interface SceneBoard {
  id: string;
  places: Record<string, ScenePlace>;
  ring: boolean;
  cells: Cell[][];
  squares: Record<string, [column: number, row: number]>;
  hinted: boolean;
  pointer: Pointer | null;
  shapes: Record<string, HexShape>;
}

export interface HexShape {
  form: "hex" | "corner" | "side";
  x: number;
  y: number;
  label: string;
}

export interface LaidTile {
  look: Look;
  column: number;
  row: number;
  edges: number[];
  tokens: Token[];
}

export interface TileMap {
  laid: Record<string, LaidTile>;
  free: Record<string, [column: number, row: number]>;
  loose: Record<string, number[]>;
  edge_looks: Look[];
}

export interface Scene {
  game: string;
  stage: string;
  phase: string;
  turn: number;
  active: number;
  deciding: number | null;
  outcome: { reason: string; winners: number[]; scores: number[] } | null;
  seats: { look: Look; role: string | null }[];
  focus: Id;
  boards: SceneBoard[];
  zones: SceneZone[];
  panels: Panel[];
  tints: Record<string, string>;
  tiles: TileMap | null;
  emblem: string;
}

export interface Subject {
  kind: "card" | "place" | "piece" | "seat" | "spot";
  id: Id;
}

export interface MenuItem {
  option: string;
  verb: string;
  noun: string;
  group: string;
  subject: Subject | null;
  amount: number | null;
  square: [number, number] | null;
  about: string;
  label: string;
  card_text: string;
  distinction: string;
  warning: string;
  heading: string;
  parts: { name: string; subject: Subject | null }[];
  placing: { spot: string; column: number; row: number; edges: number[] | null } | null;
  on_a_map: boolean;
  /** The page's own: it stands for all the options that begin with its first so many parts. */
  depth?: number;
  /** The page's own: the thing that was clicked for it, which may be any of several copies. */
  via?: Id;
}

export interface Several {
  quota: { least: number; most: number; ordered: boolean; stock: Record<string, number> };
  how_many: string;
}

export interface Menu {
  decision: number;
  seat: number;
  prompt: string;
  items: MenuItem[];
  in_a_rule: boolean;
  picks_a_column: boolean;
  several: Several | null;
}

export interface Form {
  option: string;
  title: string;
  parts: { prompt: string; choices: { look: Look; label: string }[] }[];
}

export interface PadRow {
  card: Look;
  about: string;
  family: string;
  struck: boolean;
  found: boolean;
  place: string;
  marks: Record<string, boolean>;
}

export interface Inquiry {
  turn: number;
  asker: Look;
  cards: Look[];
  answers: { who: string; holder: Look | null; has: "none" | "some" | "not_all"; shown: string }[];
}

export interface Notepad {
  columns: { zone: string; name: string; holder: Look | null; sought: boolean }[];
  rows: PadRow[];
  inquiries: Inquiry[];
}

export interface LogLine {
  text: string;
  event: number;
  heading: boolean;
  informs: boolean;
}

export interface Roll {
  event: number;
  dice: { name: string; face: string }[];
}

export interface Play {
  decision: number;
  scene: Scene;
  log: LogLine[];
  roll: Roll | null;
  verdict: string;
  notepad: Notepad | null;
  menu: Menu | null;
  previews: Record<string, { text: string; lights: string[] }>;
  forms: Form[];
}

export interface Party {
  table: string;
  people: { name: string; bot: boolean; present: boolean; wants_rematch: boolean }[];
  watchers: number;
  sandbox: boolean;
  languages: string[];
  trouble: string;
}

export type Mark = "" | "no" | "maybe" | "yes";

export interface Own {
  seat: number | null;
  language: string;
  waits: boolean;
  deduces: boolean;
  marks: Record<string, Record<string, Mark>>;
}

export interface Frame {
  play: Play;
  party: Party;
  own: Own;
  messages: Record<string, string>;
}

export interface Obstacle {
  action: string;
  reasons: { text: string; source: string; things: string[] }[];
}

export interface CardAnswer {
  leaflet: { name: string; facts: string[]; text: string; flavor: string };
  obstacles: Obstacle[];
  zones: Record<string, string>;
}

export interface RulesLeaflet {
  game: string;
  paragraphs: string[];
  settings: string;
  phases: [name: string, actions: [name: string, about: string][]][];
}

export interface ReplayStep {
  play: Play;
  steps: number;
}
