// What every part of the table can reach, and how a thing on it comes to offer its options.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Frame, Id, MenuItem, Play, SceneCard } from "../protocol";
import type { Ask, Request } from "../transport/transport";
import { type Composing, canTick, opening } from "./composing";

/** A dialog. One with a `decision` closes when the game moves on. */
export type Opened =
  | { is: "rules" | "settings" | "host" | "sandbox" }
  | { is: "card"; id: string; card?: SceneCard }
  | { is: "zone" | "place"; id: Id }
  | { is: "why"; decision: number }
  | { is: "choice"; decision: number; items: MenuItem[] }
  | { is: "form"; decision: number; form: number }
  | { is: "warning"; decision: number; item: MenuItem; request: Request };

export interface TableContext {
  /** The latest. Its own `play` may not have been shown yet. */
  frame: Frame;
  play: Play;
  /** Whether a move can be made now. */
  ready: boolean;
  /** Whether the page is ready, and no dialog covers it. */
  offering: boolean;
  /** The options that are about each thing. */
  offers: Map<Id, MenuItem[]>;
  /** The things that the option under the pointer is about. */
  lights: Set<Id>;
  /** That option. */
  aimed: MenuItem | undefined;
  composing: Composing;
  /** The things that are ticked so far, in a choice of several. */
  ticked: Set<Id>;
  hinted: string;
  ask: Ask;
  /** Sends a request about the decision that is shown, and tells of a refusal. */
  send(request: Request): void;
  /** Takes the option, or opens whatever must come first. Of several, the player is asked which. */
  take(items: MenuItem[]): void;
  point(item: MenuItem | null): void;
  open(dialog: Opened | null): void;
}

export const Context = createContext(null as unknown as TableContext);
export const useTable = () => useContext(Context);

/** The same for copies that cannot be told apart. */
export function likeness(card: SceneCard): string {
  return JSON.stringify([card.id.split("#")[0], card.face]);
}

export function offersIn({ menu, scene }: Play): Map<Id, MenuItem[]> {
  const offers = new Map<Id, MenuItem[]>();
  for (const item of menu?.items ?? []) {
    if (item.subject) offers.set(item.subject.id, [...(offers.get(item.subject.id) ?? []), item]);
  }
  // Copies that cannot be told apart make one option, and any of them can be clicked for it.
  for (const zone of offers.size ? scene.zones : []) {
    const shared = new Map<string, MenuItem[]>();
    for (const card of zone.cards) {
      const items = [card.id, ...card.alike].flatMap((id) => offers.get(id) ?? []);
      if (items.length) offers.set(card.id, items);
      if (items.length && zone.layout === "bag") shared.set(likeness(card), items);
    }
    for (const card of shared.size ? zone.cards : []) {
      const items = shared.get(likeness(card));
      if (items && !offers.has(card.id)) offers.set(card.id, items);
    }
  }
  // Where several numbers are chosen, dice that show them can be clicked.
  for (const [n, panel] of menu?.several ? scene.panels.entries() : []) {
    for (const [line, { die }] of panel.facts.entries()) {
      const item = menu?.items.find(({ amount }) => die === `${amount}`);
      if (item) offers.set(lineId(n, line), [item]);
    }
  }
  return offers;
}

/** What a line of one of the scene's panels goes by. */
export function lineId(panel: number, line: number): Id {
  return `line ${panel} ${line}`;
}

export function nameOf(item: MenuItem): string {
  return `${item.verb} ${item.noun}`.trim() + (item.distinction && ` (${item.distinction})`);
}

function leadsTo({ option, depth }: MenuItem, other: string): boolean {
  return depth === undefined ? option === other : opening(option, depth) === opening(other, depth);
}

/** What makes a button take one of these options. Nothing if there are none. */
export function offerOf(table: TableContext, items: MenuItem[]) {
  const [first] = items;
  if (!first) return null;
  return {
    type: "button" as const,
    "data-option": table.offering ? first.option : undefined,
    "data-lit": true,
    "data-hinted": items.some((item) => leadsTo(item, table.hinted)) || undefined,
    onClick: () => table.take(items),
  };
}

/** The same, for a thing that goes by any of these ids. The list of options is the keyboard's way to them. */
export function useOffer(...ids: Id[]) {
  const table = useTable();
  const items = ids.flatMap((via) => table.offers.get(via)?.map((item) => ({ ...item, via })) ?? []);
  const [first] = items;
  const { menu } = table.play;
  const isTicked = first && ids.some((id) => table.ticked.has(id));
  const isBarred = first && menu?.several && !canTick(menu, table.composing.ticks, first);
  const offer = isTicked
    ? { type: "button" as const, "data-ticked": true, onClick: () => table.composing.untick(first) }
    : offerOf(table, isBarred ? [] : items);
  return {
    items,
    offer: offer && { ...offer, tabIndex: -1, "aria-label": items.map(nameOf).join(", ") },
    pointed: ids.some((id) => table.lights.has(id)) || undefined,
  };
}
