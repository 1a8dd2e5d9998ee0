// An answer that takes several clicks: several things that are ticked, or an option that is picked part by part.
import { useMemo, useState } from "preact/hooks";
import type { Id, Menu, MenuItem, Play } from "../protocol";

declare module "../protocol" {
  interface MenuItem {
    /** The page's own: it stands for all the options that begin with its first so many parts. */
    depth?: number;
    /** The page's own: the thing that was clicked for it, which may be any of several copies. */
    via?: Id;
  }
}

export interface Composing {
  /** The menu as it stands after the parts that are picked so far. */
  menu: Menu | null;
  /** The names of those parts, after their verb. */
  trail: string[];
  /** In the order in which they were ticked. An option comes once for each copy. */
  ticks: MenuItem[];
  /** Whether the click was a step on the way, and not yet an answer. */
  step(item: MenuItem): boolean;
  untick(item: MenuItem): void;
  back(): void;
}

interface Draft {
  decision: number;
  picked: MenuItem[];
}

export function useComposing({ menu, decision }: Play): Composing {
  const [draft, setDraft] = useState<Draft>({ decision, picked: [] });
  const picked = draft.decision === decision ? draft.picked : [];
  const keep = (next: MenuItem[]) => setDraft({ decision, picked: next });
  const last = menu?.several ? undefined : picked.at(-1);
  return {
    menu: useMemo(() => menu && { ...menu, items: nextParts(menu.items, last) }, [menu, last]),
    trail: last ? [last.verb, ...picked.map((item) => item.noun)] : [],
    ticks: menu?.several ? picked : [],
    step(item) {
      const isStep = menu?.several ? item.option !== "pass" : item.depth !== undefined;
      if (isStep && (!menu?.several || canTick(menu, picked, item))) keep([...picked, item]);
      return isStep;
    },
    untick(item) {
      const own = picked.findIndex((each) => each.via !== undefined && each.via === item.via);
      const index = own >= 0 ? own : picked.findLastIndex((each) => each.option === item.option);
      keep(picked.filter((_, n) => n !== index));
    },
    back: () => keep(picked.slice(0, -1)),
  };
}

export function timesTicked(ticks: MenuItem[], item: MenuItem): number {
  return ticks.filter((each) => each.option === item.option).length;
}

export function canTick({ several }: Menu, ticks: MenuItem[], item: MenuItem): boolean {
  const { most = 0, stock = {} } = several?.quota ?? {};
  return ticks.length < most && timesTicked(ticks, item) < (stock[item.option] ?? 0);
}

/** The things on the table that show as ticked: of copies that share an option, as many as it has ticks. */
export function tickedThings(ticks: MenuItem[], offers: Map<Id, MenuItem[]>): Set<Id> {
  const left = ticks.flatMap((item) => (item.via === undefined ? [item.option] : []));
  const found = new Set(ticks.flatMap((item) => item.via ?? []));
  for (const [id, [item]] of offers) {
    const index = item && !found.has(id) ? left.indexOf(item.option) : -1;
    if (index < 0) continue;
    left.splice(index, 1);
    found.add(id);
  }
  return found;
}

/** The verb and the first so many parts of an option. */
export function opening(option: string, parts: number): string {
  return option.split(":", parts + 1).join(":");
}

/** One item for each thing that can be picked next. A part in which all of an action's options agree is skipped. */
function nextParts(items: MenuItem[], last: MenuItem | undefined): MenuItem[] {
  const done = last?.depth ?? 0;
  const open = items.filter((item) => !last || opening(item.option, done) === opening(last.option, done));
  return [...Map.groupBy(open, (item) => (item.parts.length ? item.group : item)).values()].flatMap(
    (group) => {
      const size = group[0]?.parts.length ?? 0;
      if (!size) return group;
      const split = (depth: number) => [
        ...Map.groupBy(group, (item) => opening(item.option, depth)).values(),
      ];
      let depth = done + 1;
      while (depth < size && split(depth).length === 1) depth++;
      return split(depth).flatMap(([first, ...more]) => {
        if (!first) return [];
        const parts = first.parts.slice(done, more.length ? depth : size);
        const subject = first.parts.slice(done, depth).findLast((part) => part.subject)?.subject ?? null;
        const noun = parts.map((part) => part.name).join(" → ");
        return [more.length ? { ...first, noun, subject, depth, warning: "" } : { ...first, noun, subject }];
      });
    },
  );
}
