// One value to edit, in whatever control suits it.
import { useState } from "preact/hooks";
import { say } from "../shared/say";
import { spelt } from "./Complaints";
import { useCell } from "./context";
import type { Choices, Column, Path, Value } from "./shapes";

interface Look {
  label: string;
  sort: Column["sort"] | "long";
  choices?: Choices;
  placeholder?: string;
}

const MOST_CHIPS = 12;
const MOST_CHARACTERS = 10_000;
export const isTrue = (value: Value | undefined) => /^(true|yes|on)$/i.test(spelt(value));

export function Cell({ path, saved, ...look }: Look & { path: Path; saved: Value | undefined }) {
  const [isFocused, setFocused] = useState(false);
  const { value, draft, type } = useCell(path, saved, isFocused);
  return (
    <span
      class="cell"
      data-path={path.join(".")}
      data-stuck={draft && draft.state !== "new" ? "" : undefined}
      onFocusIn={() => setFocused(true)}
      onFocusOut={() => setFocused(false)}
    >
      <Control {...look} value={value} onChange={type} />
    </span>
  );
}

export function Control(props: Look & { value: Value; onChange(value: Value): void }) {
  const { label, sort, choices = [], placeholder, value, onChange } = props;
  const text = spelt(value);
  const shared = { "aria-label": label, placeholder, value: text, maxLength: MOST_CHARACTERS };
  if (sort === "truth") {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={isTrue(value)}
        onChange={() => onChange(`${!isTrue(value)}`)}
      />
    );
  }
  if (sort === "list") return <Several {...props} />;
  if (choices.length) {
    const all: Choices = choices.some(([each]) => each === text) ? choices : [[text, text], ...choices];
    return (
      <select aria-label={label} value={text} onChange={(event) => onChange(event.currentTarget.value)}>
        {all.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    );
  }
  if (sort === "long")
    return <textarea rows={1} {...shared} onInput={(event) => onChange(event.currentTarget.value)} />;
  const onInput = (event: { currentTarget: HTMLInputElement }) => onChange(event.currentTarget.value);
  if (sort === "number" && /^-?[\d.]*$/.test(text))
    return <input type="number" {...shared} onInput={onInput} />;
  return <input type="text" {...shared} onInput={onInput} />;
}

/** A few choices are ticked. Anything else is typed with commas, and kept as typed while it has the cursor. */
function Several({
  label,
  choices = [],
  value,
  onChange,
}: Look & { value: Value; onChange(value: Value): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  const items = Array.isArray(value) ? value.map(spelt) : value === "empty" || !value ? [] : [spelt(value)];
  if (choices.length && choices.length <= MOST_CHIPS && new Set(items).size === items.length) {
    return (
      <fieldset class="chips" aria-label={label}>
        {choices.map(([each, name]) => (
          <button
            key={each}
            type="button"
            aria-pressed={items.includes(each)}
            onClick={() =>
              onChange(items.includes(each) ? items.filter((it) => it !== each) : [...items, each])
            }
          >
            {name}
          </button>
        ))}
      </fieldset>
    );
  }
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={say("With commas between them")}
      maxLength={MOST_CHARACTERS}
      value={typed ?? items.join(", ")}
      onBlur={() => setTyped(null)}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onChange(value.split(",").flatMap((item) => item.trim() || []));
      }}
    />
  );
}
