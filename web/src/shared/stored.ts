// Settings that belong to the browser, not to a seat.
import { useState } from "preact/hooks";

interface Stored {
  theme: "auto" | "light" | "dark";
  pace: "slow" | "normal" | "fast" | "instant";
  chime: "on" | "off";
  language: string;
  /** The secret of the lobby, in the host's browser. */
  host: string;
}

const USUAL: Stored = { theme: "auto", pace: "normal", chime: "off", language: "", host: "" };
/** A browser may forbid storage, and then settings last as long as the page. */
const changed: Partial<Stored> = {};

export function stored<Key extends keyof Stored>(key: Key): Stored[Key] {
  try {
    return changed[key] ?? (localStorage.getItem(`rulekit.${key}`) as Stored[Key] | null) ?? USUAL[key];
  } catch {
    return USUAL[key];
  }
}

export function store<Key extends keyof Stored>(key: Key, value: Stored[Key]) {
  changed[key] = value;
  applyTheme();
  try {
    localStorage.setItem(`rulekit.${key}`, value);
  } catch {}
}

export function useStored<Key extends keyof Stored>(key: Key) {
  const [value, setValue] = useState(stored(key));
  const set = (next: Stored[Key]) => {
    store(key, next);
    setValue(next);
  };
  return [value, set] as const;
}

export function applyTheme() {
  document.documentElement.dataset.theme = stored("theme");
}
