// Holds what has been typed until the server has it on its disk, and sends it again after a lost connection.
import type { Ask } from "../transport/transport";
import type { Path, Value } from "./shapes";

const BETWEEN_SENDS = 100;
const BETWEEN_TRIES = 1000;

interface Entry {
  path: Path;
  value: Value;
  isSaved: boolean;
}

export const keyOf = (path: Path) => JSON.stringify(path);

export function alike(one: Value | null | undefined, other: Value | null | undefined) {
  const tidy = (value: unknown) => (typeof value === "string" ? value.trim().normalize("NFKC") : value);
  return JSON.stringify(one, (_, each) => tidy(each)) === JSON.stringify(other, (_, each) => tidy(each));
}

export class Typist {
  /** Why the last keystrokes are not saved, if they were turned away. */
  refusal = "";
  #entries = new Map<string, Entry>();
  #sending: Promise<void> | null = null;
  #ask: Ask;
  #onChange: () => void;

  constructor(ask: Ask, onChange: () => void) {
    [this.#ask, this.#onChange] = [ask, onChange];
  }

  get isBehind() {
    return [...this.#entries.values()].some((entry) => !entry.isSaved);
  }

  /** What a field shows. The server drops spaces at the ends, which must not vanish under the cursor. */
  shown(path: Path, served: Value, isFocused = false): Value {
    const entry = this.#entries.get(keyOf(path));
    if (entry && (!entry.isSaved || alike(entry.value, served) || (isFocused && entry.value === ""))) {
      return entry.value;
    }
    this.#entries.delete(keyOf(path));
    return served;
  }

  type(path: Path, value: Value) {
    this.#entries.set(keyOf(path), { path, value, isSaved: false });
    this.#sending ??= this.#send();
    this.#onChange();
  }

  /** Until all is saved, or has been turned away. */
  async caughtUp() {
    while (this.isBehind && !this.refusal) await pause(BETWEEN_SENDS / 4);
  }

  async #send() {
    for (let entry = this.#next(); entry; entry = this.#next()) {
      const spacing = pause(BETWEEN_SENDS);
      try {
        await this.#ask({ type: "type", path: entry.path, value: entry.value });
        [entry.isSaved, this.refusal] = [true, ""];
      } catch (error) {
        this.refusal = (error as Error).message;
      }
      this.#onChange();
      await (this.refusal ? pause(BETWEEN_TRIES) : spacing);
    }
    this.#sending = null;
  }

  #next() {
    return [...this.#entries.values()].find((entry) => !entry.isSaved);
  }
}

export function pause(time: number) {
  return new Promise((resolve) => setTimeout(resolve, time));
}
