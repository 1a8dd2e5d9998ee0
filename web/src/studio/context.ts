// What every part of the studio can see and do.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../shared/say";
import type { Ask, Request } from "../transport/transport";
import type { Card, Draft, Files, Path, StudioState } from "./shapes";
import { keyOf, pause, type Typist } from "./typist";

export type View = "cards" | "setup" | "table" | "judge" | "changes" | "print";

export interface StudioContext extends StudioState {
  online: boolean;
  ask: Ask;
  /** Waits for the typing to be saved, and shows a refusal. Gives nothing if there was one. */
  act<Answer>(request: Request): Promise<Answer | undefined>;
  upload<Answer>(
    what: "art" | "sheet",
    file: File,
    card?: string,
    onRefusal?: (text: string) => void,
  ): Promise<Answer | undefined>;
  typist: Typist;
  cards: Map<string, Card>;
  drafts: Map<string, Draft>;
  picked: Card | undefined;
  go(view: View, card?: string): void;
  tell(text: string): void;
}

export const Context = createContext<StudioContext>(null as never);
export const useStudio = () => useContext(Context);

export function linkTo(files: Files, name: string, more: Record<string, string> = {}) {
  return `${location.pathname}/${name}?${new URLSearchParams({ language: files.language, ...more })}`;
}

export function startsWith(path: Path, beginning: Path) {
  return beginning.every((step, n) => path[n] === step);
}

/** The ids of the cards in the game that differ from the original, or will once what was typed has gone in. */
export function useChanged() {
  const { files } = useStudio();
  const typed = files.drafts.filter((draft) => draft.state === "new");
  return files.catalogue.cards
    .filter((card) => card.status || typed.some((draft) => startsWith(draft.path, card.path)))
    .filter((card) => card.cells.copies !== "0")
    .map((card) => card.id);
}

/** The field at a path: what it shows, its draft if it has one, and the way to type in it. */
export function useCell(path: Path, saved: Card["cells"][string] = "", isFocused = false) {
  const { typist, drafts } = useStudio();
  const draft = drafts.get(keyOf(path));
  const value = typist.shown(path, draft?.value ?? saved, isFocused);
  return { value, draft, type: (next: typeof saved) => typist.type(path, next) };
}

export function labelOf(step: string, names: Record<string, string> = {}): string {
  const own: Record<string, string> = {
    name: say("Name"),
    text: say("Text"),
    printed: say("Printed wording"),
    flavor: say("Flavour text"),
    notes: say("Notes"),
    copies: say("Copies"),
    by_hand: say("Carried out by hand"),
    default: say("Usually"),
    min: say("At least"),
    max: say("At most"),
    ...names,
  };
  const words = step.replaceAll("_", " ");
  return Object.hasOwn(own, step) ? (own[step] ?? "") : words.charAt(0).toUpperCase() + words.slice(1);
}

const BETWEEN_ASKS = 70;

/** Keeps up with a request that changes at every keystroke: one is under way at a time, and only the newest waits. */
export function useLatest<Answer>(request: Request | null, version?: unknown) {
  const { ask, online } = useStudio();
  const key = JSON.stringify(request);
  const [got, setGot] = useState<{ key?: string; answer?: Answer; refusal?: string }>({});
  const queue = useRef({ next: "", isBusy: false }).current;
  useLayoutEffect(() => {
    queue.next = online && request ? key : "";
    if (!queue.isBusy) drain();
    return () => {
      queue.next = "";
    };
    async function drain() {
      queue.isBusy = true;
      for (let asked = queue.next; asked; asked = queue.next) {
        const spacing = pause(BETWEEN_ASKS);
        queue.next = "";
        await ask<Answer>(JSON.parse(asked)).then(
          (answer) => setGot({ key: asked, answer }),
          (error: Error) => setGot({ key: asked, refusal: error.message }),
        );
        await spacing;
      }
      queue.isBusy = false;
    }
  }, [key, version, online]);
  return { ...got, asked: got.key ? (JSON.parse(got.key) as Request) : null, isFresh: got.key === key };
}
