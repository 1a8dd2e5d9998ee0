// A row for each card and a column for each place where it may hide. The player's own marks go in the rest.
import { Check, ChevronDown, ChevronUp, Layers, Mail, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Notepad, Own, PadRow } from "../../protocol";
import { say } from "../../shared/say";
import { useTable } from "../context";
import { Disc } from "../things/Piece";

type Mark = Own["marks"][string][string];

const NEXT: Record<Mark, Mark> = { "": "no", no: "maybe", maybe: "yes", yes: "" };

/** A mark under no zone is about the card itself. */
export function isCrossedOut(row: PadRow, own: Own): boolean {
  return own.marks[row.card.id]?.[""] === "no";
}

export function Notebook({ pad }: { pad: Notepad }) {
  const { frame, ask } = useTable();
  const { own } = frame;
  const [unfolded, unfold] = useState(false);
  const words: Record<Mark, string> = {
    "": say("no mark"),
    no: say("no"),
    maybe: say("maybe"),
    yes: say("yes"),
  };
  const quietly = (request: { type: string; [key: string]: unknown }) => ask(request).catch(() => {});
  const columns = pad.columns.toSorted((a, b) => Number(a.sought) - Number(b.sought));

  function cell(row: PadRow, { zone, name }: Notepad["columns"][number]) {
    const known = row.marks[zone];
    const mark: Mark = known === undefined ? (own.marks[row.card.id]?.[zone] ?? "") : known ? "yes" : "no";
    return (
      <td key={zone}>
        <button
          type="button"
          class={`${mark} ${known === undefined ? "pencil" : "ink"}`}
          disabled={known !== undefined || own.seat === null}
          aria-label={`${row.card.name}, ${name}: ${words[mark]}`}
          onClick={() => quietly({ type: "note", card: row.card.id, zone, mark: NEXT[mark] })}
        >
          {mark === "yes" ? <Check /> : mark === "no" ? <X /> : mark && "?"}
        </button>
      </td>
    );
  }

  return (
    <section class={unfolded ? "notebook" : "notebook folded"} aria-label={say("Notebook")}>
      <header>
        <h2>{say("Notebook")}</h2>
        {own.seat !== null && (
          <label>
            <input
              type="checkbox"
              checked={own.deduces}
              onChange={() => quietly({ type: "deduce", on: !own.deduces })}
            />
            {say("Deduce for me")}
          </label>
        )}
        <button
          type="button"
          class="tool fold"
          aria-label={say("Who holds what")}
          aria-expanded={unfolded}
          onClick={() => unfold(!unfolded)}
        >
          {unfolded ? <ChevronUp /> : <ChevronDown />}
        </button>
      </header>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map(({ zone, name, holder, sought }) => (
              <th key={zone} scope="col" title={name} aria-label={name}>
                {holder ? <Disc look={holder} /> : sought ? <Mail /> : <Layers />}
              </th>
            ))}
          </tr>
        </thead>
        {[...Map.groupBy(pad.rows, (row) => row.family)].map(([family, rows]) => (
          <tbody key={family}>
            {rows.map((row) => (
              <tr
                key={row.card.id}
                data-card={row.card.id}
                data-struck={row.struck || undefined}
                class={row.found ? "found" : isCrossedOut(row, own) ? "crossed" : ""}
              >
                <th scope="row">
                  <button
                    type="button"
                    title={row.place || row.card.name}
                    disabled={row.struck || own.seat === null}
                    aria-pressed={row.struck || isCrossedOut(row, own)}
                    onClick={() =>
                      quietly({
                        type: "note",
                        card: row.card.id,
                        zone: "",
                        mark: isCrossedOut(row, own) ? "" : "no",
                      })
                    }
                  >
                    {row.found && "★ "}
                    {row.card.name}
                  </button>
                </th>
                {columns.map((column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}
