// The cards of one kind as rows to edit.
import { ArrowDown, ArrowUp, TriangleAlert } from "lucide-preact";
import { say } from "../../shared/say";
import { Cell } from "../Cell";
import { labelOf, useStudio } from "../context";
import type { Card, Column, Family, Path } from "../shapes";
import { keyOf } from "../typist";
import { Picture } from "./Gallery";
import type { Sieve } from "./sifting";

interface Props {
  family: Family;
  ids: string[];
  sieve: Sieve;
  sift(change: Partial<Sieve>): void;
}

/** Enter goes down the column, and with Shift up, as in a spreadsheet. */
function stepDown(event: KeyboardEvent) {
  const cell = (event.target as HTMLElement).closest("td");
  if (
    event.key !== "Enter" ||
    event.isComposing ||
    event.altKey ||
    !cell?.querySelector(":is(input, textarea):focus")
  )
    return;
  const row = cell.parentElement?.[event.shiftKey ? "previousElementSibling" : "nextElementSibling"];
  event.preventDefault();
  row?.children[cell.cellIndex]?.querySelector<HTMLInputElement>("input, textarea")?.select();
}

export function Grid({ family, ids, sieve, sift }: Props) {
  const { cards, drafts, picked, go } = useStudio();
  const own = (key: string, sort: Column["sort"] | "long") => ({
    path: [key],
    label: labelOf(key),
    sort,
    choices: [],
  });
  const isStuck = (card: Card, path: Path) =>
    (drafts.get(keyOf([...card.path, ...path]))?.state ?? "new") !== "new" ||
    (card.unread && path[0] === "text");
  const columns = [
    own("name", "text"),
    own("copies", "number"),
    own("text", "long"),
    ...family.columns,
    own("flavor", "long"),
  ];
  return (
    <table class="card-grid" onKeyDown={stepDown}>
      <thead>
        <tr>
          <td />
          {columns.map(({ path, label }) => {
            const key = path.join(".");
            const isOrder = sieve.order === key;
            return (
              <th
                key={key}
                data-column={key}
                aria-sort={isOrder ? (sieve.falling ? "descending" : "ascending") : "none"}
              >
                <button
                  type="button"
                  onClick={() => sift({ order: key, falling: isOrder && !sieve.falling })}
                >
                  {label} {isOrder && (sieve.falling ? <ArrowDown /> : <ArrowUp />)}
                </button>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {ids.map((id) => {
          const card = cards.get(id);
          return (
            card && (
              <tr key={id} data-card={id} data-status={card.status} aria-current={picked?.id === id}>
                <td>
                  <button
                    type="button"
                    aria-label={say("Open {name}", { name: card.name })}
                    onClick={() => go("cards", id)}
                  >
                    <Picture card={card} />
                  </button>
                </td>
                {columns.map(({ path, ...look }) => (
                  <td key={path.join(".")}>
                    {(path[0] !== "numbers" || path.join(".") in card.cells) && (
                      <Cell path={[...card.path, ...path]} saved={card.cells[path.join(".")]} {...look} />
                    )}
                    {isStuck(card, path) && (
                      <button type="button" class="quiet" onClick={() => go("cards", id)}>
                        <TriangleAlert /> {say("This is a draft. See why.")}
                      </button>
                    )}
                  </td>
                ))}
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}
