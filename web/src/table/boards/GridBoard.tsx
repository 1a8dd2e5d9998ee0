import { ZoomIn, ZoomOut } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { SceneBoard } from "../../protocol";
import { say } from "../../shared/say";
import { nameOf, offerOf, useTable } from "../context";
import { type Box, columnLetters, floorplan } from "./floorplan";
import { Place, Square } from "./Place";

/** With more columns than this, a phone's squares are smaller than a finger. */
const MOST_UNZOOMED = 12;

export function GridBoard({ board }: { board: SceneBoard }) {
  const table = useTable();
  const [zoomed, setZoomed] = useState(false);
  const { cells, squares, places } = board;
  const plan = useMemo(() => floorplan(cells, squares), [cells, squares]);
  const [columns, rows] = [cells[0]?.length ?? 1, cells.length];
  const { menu } = table.play;
  const drops = menu?.picks_a_column
    ? menu.items.filter(({ amount }) => amount && amount > 0 && amount <= columns)
    : [];
  const at = ({ x, y, width, height }: Box) => ({
    left: `${(100 * x) / columns}%`,
    top: `${(100 * y) / rows}%`,
    width: `${(100 * width) / columns}%`,
    height: `${(100 * height) / rows}%`,
  });
  return (
    <div class={`grid-frame ${zoomed ? "zoomed" : ""}`} style={{ "--columns": columns, "--rows": rows }}>
      <div class="grid-scroll">
        <div class="grid">
          <div class="ruler across" aria-hidden="true">
            {cells[0]?.map((_, x) => (
              <span key={x}>{drops.length ? x + 1 : columnLetters(x)}</span>
            ))}
          </div>
          <div class="ruler down" aria-hidden="true">
            {cells.map((_, y) => (
              <span key={y}>{y + 1}</span>
            ))}
          </div>
          <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
            <path class="squares" d={plan.squares} />
            {plan.symbols.map(({ x, y, symbol }) => (
              <g key={`${x} ${y}`} class="symbol">
                <rect x={x + 0.08} y={y + 0.08} width="0.84" height="0.84" rx="0.15" />
                <text x={x + 0.5} y={y + 0.73}>
                  {symbol}
                </text>
              </g>
            ))}
            {plan.areas.map(({ id, floor, walls }) => (
              <g key={id} data-colour={places[id]?.look.colour || undefined}>
                <path class="floor" d={floor} />
                <path class="walls" d={walls} />
              </g>
            ))}
            <path class="doors" d={plan.doors} />
          </svg>
          {plan.areas.map(
            ({ id, room }) => places[id] && <Place key={id} place={places[id]} style={at(room)} area />,
          )}
          {Object.entries(squares).map(
            ([id, [x, y]]) =>
              places[id] && (
                <Square key={id} place={places[id]} style={at({ x: x - 1, y: y - 1, width: 1, height: 1 })} />
              ),
          )}
          {[...new Set(drops.map((item) => item.amount ?? 0))].map((column) => {
            const items = drops.filter((item) => item.amount === column);
            return (
              <button
                key={column}
                class="column"
                tabIndex={-1}
                aria-label={items.map(nameOf).join(", ")}
                style={at({ x: column - 1, y: 0, width: 1, height: rows })}
                {...offerOf(table, items)}
              />
            );
          })}
        </div>
      </div>
      {columns > MOST_UNZOOMED && (
        <button
          type="button"
          class="tool zoom"
          aria-label={say("Zoom")}
          aria-pressed={zoomed}
          onClick={() => setZoomed(!zoomed)}
        >
          {zoomed ? <ZoomOut /> : <ZoomIn />}
        </button>
      )}
    </div>
  );
}
