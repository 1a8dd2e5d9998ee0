// Which cards are shown, and in what order.
import { spelt } from "../Complaints";
import { startsWith } from "../context";
import type { Card, Draft, Family } from "../shapes";

export interface Sieve {
  search: string;
  kind: string;
  only: "" | "changed" | "problems";
  /** The key of a cell. Nothing is the game's own order. */
  order: string;
  falling: boolean;
}

export const EVERYTHING: Sieve = { search: "", kind: "", only: "", order: "", falling: false };

export function hasProblem(card: Card, drafts: Draft[]) {
  return card.unread || drafts.some((draft) => draft.state !== "new" && startsWith(draft.path, card.path));
}

/** As the designer reads it, with a name in place of each id. */
function reading(card: Card, family: Family, key: string) {
  const choices = new Map(family.columns.find((column) => column.path.join(".") === key)?.choices);
  const items = [card.cells[key]].flat().map(spelt);
  return key === "name" ? card.name : items.map((item) => choices.get(item) ?? item).join(", ");
}

export function sifted(cards: Card[], family: Family, sieve: Sieve, drafts: Draft[]) {
  const fold = (text: string) => text.normalize("NFKC").toLowerCase();
  const words = fold(sieve.search).split(/\s+/).filter(Boolean);
  function fits(card: Card) {
    if (sieve.only && !(sieve.only === "changed" ? card.status : hasProblem(card, drafts))) return false;
    if (!words.length) return true;
    const cells = Object.keys(card.cells).filter((key) => key !== "by_hand" && key !== "copies");
    const all = fold(
      [card.id, card.cells.name, card.says, ...cells.map((key) => reading(card, family, key))].join(" "),
    );
    return words.every((word) => all.includes(word));
  }
  const kept =
    sieve.kind && sieve.kind !== family.id ? [] : cards.filter((c) => c.kind === family.id && fits(c));
  if (!sieve.order) return kept;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const keys = new Map(kept.map((card) => [card, reading(card, family, sieve.order)]));
  return kept.sort((a, b) => compare(keys.get(a) ?? "", keys.get(b) ?? "") * (sieve.falling ? -1 : 1));
}
