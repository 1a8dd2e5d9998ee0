// The game's tables and options, as forms.
import { Plus, RotateCcw } from "lucide-preact";
import { say } from "../../shared/say";
import { Cell, Control } from "../Cell";
import { DraftNote, spelt } from "../Complaints";
import { labelOf, startsWith, useCell, useStudio } from "../context";
import type { Choices, Dial, Path, Value } from "../shapes";
import { alike } from "../typist";

type Keyed = Record<string, Value>;
const isKeyed = (value: Value | undefined | null): value is Keyed =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const inside = (value: Value | null | undefined, path: Path) =>
  path.reduce((at, key) => (isKeyed(at) ? at[key] : undefined), value ?? undefined);

function sortOf(value: Value | undefined) {
  if (Array.isArray(value)) return "list";
  return /^(true|false)$/i.test(spelt(value)) ? "truth" : /^-?\d+$/.test(spelt(value)) ? "number" : "text";
}

export function Setup() {
  const { dials } = useStudio().files.catalogue;
  const groups: [string, string, Dial[]][] = [
    [
      say("Options"),
      say("What the players choose before a game."),
      dials.filter((d) => d.path[0] !== "tables"),
    ],
    [say("Numbers and tables"), say("The rules read these."), dials.filter((d) => d.path[0] === "tables")],
  ];
  return (
    <main class="page-view">
      {groups.map(
        ([title, about, some]) =>
          some.length > 0 && (
            <section key={title}>
              <h2>
                {title} <small>{about}</small>
              </h2>
              <div class="dials">
                {some.map((dial) => (
                  <DialForm key={dial.path.join(".")} dial={dial} />
                ))}
              </div>
            </section>
          ),
      )}
    </main>
  );
}

function DialForm({ dial }: { dial: Dial }) {
  const { act, files, typist } = useStudio();
  const rows = isKeyed(dial.value) ? Object.entries(dial.value) : [];
  const [lastKey, lastRow] = (rows.every(([key]) => /^\d+$/.test(key)) && rows.at(-1)) || [];
  const isChanged = dial.original !== null && !alike(dial.value, dial.original);
  return (
    <article class="slab" data-changed={isChanged ? "" : undefined}>
      <header>
        <h3>{dial.label}</h3>
        {isChanged && (
          <button type="button" class="quiet" onClick={() => act({ type: "revert", path: dial.path })}>
            <RotateCcw /> {say("Back to the original")}
          </button>
        )}
      </header>
      {dial.about && <p class="faint">{dial.about}</p>}
      <Part dial={dial} at={[]} />
      {lastRow && (
        <button
          type="button"
          class="quiet"
          onClick={() => typist.type([...dial.path, `${Number(lastKey) + 1}`], lastRow)}
        >
          <Plus /> {say("Add a row")}
        </button>
      )}
      {files.drafts
        .filter((draft) => startsWith(draft.path, dial.path))
        .map((draft) => (
          <DraftNote
            key={draft.path.join()}
            draft={draft}
            saved={inside(dial.value, draft.path.slice(dial.path.length))}
          />
        ))}
    </article>
  );
}

/** Rows that have the same keys make a table. Other keys stand one under the other. */
function Part({ dial, at }: { dial: Dial; at: Path }) {
  const value = inside(dial.value, at);
  if (!isKeyed(value)) return <Leaf dial={dial} at={at} />;
  const rows = Object.entries(value);
  const columns = Object.keys(rows[0]?.[1] ?? {});
  const isTable = rows.every(([, row]) => isKeyed(row) && Object.keys(row).join() === columns.join());
  return (
    <table class="form-table">
      {isTable && (
        <thead>
          <tr>
            <td />
            {columns.map((key) => (
              <th key={key}>{labelOf(key, dial.names)}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(([key]) => (
          <tr key={key}>
            <th>{labelOf(key, dial.names)}</th>
            {(isTable ? columns.map((column) => [key, column]) : [[key]]).map((path) => (
              <td key={path.join()}>
                <Part dial={dial} at={[...at, ...path]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Leaf({ dial, at }: { dial: Dial; at: Path }) {
  const [saved = "", original] = [inside(dial.value, at), inside(dial.original, at)];
  const [path, label] = [
    [...dial.path, ...at],
    [dial.label, ...at.map((key) => labelOf(key, dial.names))].join(", "),
  ];
  const { value, type } = useCell(path, saved);
  const choices: Choices = at[0] === "default" ? dial.choices : [];
  const isNested =
    Array.isArray(saved) && saved.some((item) => typeof item !== "string" || item.includes(","));
  return (
    <span class="leaf">
      {isNested ? (
        <Nested {...{ label, value }} onChange={type} />
      ) : (
        <Cell {...{ path, saved, label, choices }} sort={sortOf(original ?? saved)} />
      )}
      {original !== undefined && !isNested && !alike(saved, original) && (
        <small>
          {say("was {value}", { value: new Map(choices).get(spelt(original)) ?? spelt(original) })}
        </small>
      )}
    </span>
  );
}

/** A list is set as a whole, however deep it is. */
function Nested({ label, value, onChange }: { label: string; value: Value; onChange(value: Value): void }) {
  if (typeof value === "string") {
    return <Control {...{ label, value, onChange }} sort={sortOf(value) === "truth" ? "truth" : "text"} />;
  }
  return (
    <span class="nested">
      {Object.entries(value).map(([key, item]) => (
        <span key={key}>
          {!Array.isArray(value) && <small>{labelOf(key)}</small>}
          <Nested
            label={`${label}, ${key}`}
            value={item}
            onChange={(next) =>
              onChange(Array.isArray(value) ? value.with(Number(key), next) : { ...value, [key]: next })
            }
          />
        </span>
      ))}
    </span>
  );
}
