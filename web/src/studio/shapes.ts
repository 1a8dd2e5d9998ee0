// What the studio is sent: the shapes of rulekit/frontends/web/studio/ and rulekit/editor/desk/.
import type { ListedTable } from "../protocol";

export type Path = string[];
export type Value = string | Value[] | { [key: string]: Value };
export type Choices = [value: string, name: string][];

export interface Column {
  path: Path;
  label: string;
  sort: "text" | "number" | "truth" | "list";
  choices: Choices;
}

export interface Card {
  id: string;
  path: Path;
  kind: string;
  name: string;
  says: string;
  cells: Record<string, Value>;
  runs: "text" | "hand" | "code" | "shown";
  unread: boolean;
  status: "" | "new" | "changed";
  is_made: boolean;
}

export interface Family {
  id: string;
  name: string;
  columns: Column[];
  grows: boolean;
}

export interface Dial {
  path: Path;
  label: string;
  about: string;
  value: Value;
  original: Value | null;
  names: Record<string, string>;
  choices: Choices;
}

export interface Complaint {
  message: string;
  hint: string;
  where: string;
}

export interface Draft {
  path: Path;
  value: Value;
  state: "new" | "stuck" | "clash";
  complaints: Complaint[];
}

export interface Deed {
  verb: "set" | "add" | "remove" | "revert" | "import";
  path: Path;
}

export interface Files {
  game: string;
  folder: string;
  is_mod: boolean;
  catalogue: { cards: Card[]; families: Family[]; dials: Dial[] };
  likenesses: Record<string, { stamp: string; shape: number; art: Path | null }>;
  drafts: Draft[];
  trouble: Complaint[];
  undo: Deed | null;
  redo: Deed | null;
  edition: number;
  language: string;
  languages: string[];
  messages: Record<string, string>;
}

export interface Tryout {
  table: ListedTable;
  card: string;
  news: { of: "dealt" | "not_dealt" | "applied" | "began_again" | "unfit"; detail: string };
  is_open: boolean;
  seat_kinds: string[];
}

export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

export interface Strength {
  id: string;
  asked: boolean;
  strength: Estimate;
  usual: Estimate | null;
  verdict: "weak" | "typical" | "strong" | "unclear" | "blank" | "untried" | "unused";
  like: string;
  before: Estimate | null;
  shift: "" | "stronger" | "weaker" | "unclear";
}

export interface Movement {
  group: string;
  id: string;
  label: string;
  is_share: boolean;
  before: Estimate | null;
  after: Estimate | null;
  difference: Estimate | null;
  moved: boolean;
}

export interface Findings {
  plays: number;
  stopped: boolean;
  failures: string[];
  strengths: Strength[];
  movements: Movement[];
  verdict: "" | "same" | "matters" | "slight" | "unclear";
}

export interface Judgement {
  cards: string[];
  edition: number;
  players: number | null;
  closely: boolean;
  running: boolean;
  sampling: boolean;
  on_original: boolean;
  done: number;
  total: number;
  result: Findings | null;
  trouble: string;
}

export interface StudioState {
  files: Files;
  tryout: Tryout | null;
  judgements: { rate?: Judgement; compare?: Judgement };
}

export interface Remark {
  start: number;
  end: number;
  message: string;
  hint: string;
  rewordings: { words: string; text: string }[];
  notice: boolean;
}

export interface Feedback {
  remarks: Remark[];
  paraphrase: { depth: number; text: string; note: boolean }[];
  is_rough: boolean;
}

export interface Completion {
  words: string;
  start: number;
}

export interface ListedChange {
  change: "added" | "removed" | "changed" | "reordered";
  path: Path;
  card: string;
  pieces: ["same" | "old" | "new", string][];
}

export interface PrintRun {
  cards: number;
  pages: string[];
  has_more: boolean;
  complaints: Complaint[];
}
