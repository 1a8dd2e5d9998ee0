import type { SceneBoard } from "../../protocol";
import { useCentres } from "./centres";
import { Place } from "./Place";

/** The places that can be reached from this one, by their distance. */
function layersFrom(start: string, places: SceneBoard["places"]): string[][] {
  const seen = new Set([start]);
  const layers = [[start]];
  for (const layer of layers) {
    const next = layer
      .flatMap((id) => places[id]?.neighbours ?? [])
      .filter((id) => !seen.has(id) && seen.add(id));
    if (next.length) layers.push(next);
  }
  return layers;
}

/** Each part of the network runs from one of its ends, so that most roads join one row to the next. */
function rowsOf(places: SceneBoard["places"]): string[][] {
  const rows: string[][] = [];
  const placed = new Set<string>();
  for (const id of Object.keys(places)) {
    if (placed.has(id)) continue;
    const end = layersFrom(id, places).at(-1)?.[0] ?? id;
    for (const layer of layersFrom(end, places).reverse()) {
      const fresh = layer.filter((each) => !placed.has(each) && placed.add(each));
      if (fresh.length) rows.push(fresh);
    }
  }
  return rows;
}

/** A board that is given by its edges. */
export function NetworkBoard({ board: { places } }: { board: SceneBoard }) {
  const [ref, centres] = useCentres();
  const rows = rowsOf(places);
  const widest = Math.max(...rows.map((row) => row.length));
  // A long, thin network lies on its side if the screen is wide.
  const sideways = rows.length > widest && rows.length <= 6 && innerWidth > innerHeight;
  const roads = Object.entries(places).flatMap(([id, { neighbours }]) =>
    neighbours.map((other) => {
      const [from, to] = (id < other ? [id, other] : [other, id]).map((each) => centres.get(each));
      if (!from || !to) return "";
      // It bends, so that it shows beside any tile that lies between its ends.
      const bend = [
        (from[0] + to[0]) / 2 + (to[1] - from[1]) / 3,
        (from[1] + to[1]) / 2 - (to[0] - from[0]) / 3,
      ];
      const row = rows.find((each) => each.includes(id) && each.includes(other));
      return row && Math.abs(row.indexOf(id) - row.indexOf(other)) > 1
        ? `M${from}Q${bend} ${to}`
        : `M${from}L${to}`;
    }),
  );
  return (
    <div class="network" ref={ref} style={{ "--tracks": sideways ? rows.length : 2 * widest }}>
      <svg class="lines" aria-hidden="true">
        <path class="road" d={roads.join("")} />
      </svg>
      {rows.flatMap((row, y) =>
        row.map((id, n) => {
          const track = widest - row.length + 1 + 2 * n;
          const gridArea = sideways
            ? `${track} / ${y + 1} / span 2 / span 1`
            : `${y + 1} / ${track} / span 1 / span 2`;
          return places[id] && <Place key={id} place={places[id]} style={{ gridArea }} />;
        }),
      )}
    </div>
  );
}
