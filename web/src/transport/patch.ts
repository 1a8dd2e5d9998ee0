// The other half of rulekit/frontends/web/network/patches.py.

type Key = string | number;
export type Change = [path: Key[], value: unknown] | [path: Key[], from: number, items: unknown[]];

/** Leaves `state` as it is, and shares with it all that has not changed. */
export function patched<State>(state: State | null, changes: Change[]): State {
  const copies = new Set<unknown>();
  function changed(old: unknown, change: Change, depth: number): unknown {
    const key = change[0][depth];
    if (key === undefined) {
      return change.length === 2 ? change[1] : [...(old as unknown[]).slice(0, change[1]), ...change[2]];
    }
    const copy = (copies.has(old) ? old : Array.isArray(old) ? [...old] : { ...(old as object) }) as Record<
      Key,
      unknown
    >;
    copies.add(copy);
    copy[key] = changed(copy[key], change, depth + 1);
    return copy;
  }
  return changes.reduce((now: unknown, change) => changed(now, change, 0), state) as State;
}
