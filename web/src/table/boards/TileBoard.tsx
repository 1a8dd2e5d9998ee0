// An open grid, which is drawn as large as its tiles and the spots beside them allow.
import type { CSSProperties } from "preact";
import { useRef } from "preact/hooks";
import type { LaidTile, TileMap } from "../../protocol";
import { useOffer, useTable } from "../context";
import { TileFace } from "../things/TileFace";
import { Square } from "./Place";

export function TileBoard({ tiles }: { tiles: TileMap }) {
  const { play } = useTable();
  const spots = new Map(Object.entries(tiles.free));
  for (const { placing } of play.menu?.items ?? []) {
    if (placing && !tiles.laid[placing.spot]) spots.set(placing.spot, [placing.column, placing.row]);
  }
  const laid = Object.entries(tiles.laid);
  const seen = useRef({ laid: tiles.laid, latest: "" }).current;
  seen.latest = laid.find(([spot]) => !seen.laid[spot])?.[0] ?? seen.latest;
  seen.laid = tiles.laid;
  const used = [...spots.values(), ...laid.map(([, tile]) => [tile.column, tile.row] as const)];
  const [xs, ys] = [used.map(([x]) => x), used.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [columns, rows] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  const at = (column: number, row: number) => ({ gridArea: `${row - top + 1} / ${column - left + 1}` });
  return (
    <div class="tiles" style={{ "--columns": columns, "--rows": rows }}>
      {laid.map(([spot, tile]) => (
        <Laid
          key={tile.look.id}
          {...{ spot, tile, tiles }}
          isLatest={spot === seen.latest}
          style={at(tile.column, tile.row)}
        />
      ))}
      {[...spots].map(([spot, [column, row]]) => (
        <Free key={spot} {...{ spot, tiles }} style={at(column, row)} />
      ))}
    </div>
  );
}

interface Props {
  spot: string;
  tiles: TileMap;
  style: CSSProperties;
}

function Laid({ spot, tile, tiles, style, isLatest }: Props & { tile: LaidTile; isLatest: boolean }) {
  const { offer, pointed } = useOffer(spot);
  const place = {
    look: tile.look,
    tokens: tile.tokens,
    neighbours: [],
    passages: [],
    pieces: [],
    facts: [],
    short_facts: [],
  };
  return (
    <div
      class={isLatest ? "spot laid newest" : "spot laid"}
      data-thing={`card ${tile.look.id}`}
      style={style}
      title={`${tile.look.name} · ${spot.toUpperCase()}`}
      data-pointed={pointed}
    >
      <span class="unseen">
        {spot.toUpperCase()}: {tile.look.name}
      </span>
      <TileFace edges={tile.edges} looks={tiles.edge_looks} />
      <Square place={place} />
      {offer && <button class="target" {...offer} />}
    </div>
  );
}

/** It shows how the tile would lie, once that is settled or the pointer is on an option. */
function Free({ spot, tiles, style }: Props) {
  const { play, aimed, composing } = useTable();
  const { offer, pointed } = useOffer(spot);
  const here = play.menu?.items.filter(({ placing }) => placing?.spot === spot) ?? [];
  const whole = here.filter((item) => item.depth === undefined);
  const isPicked = composing.trail.length > 0 && !offer && here.length > 0;
  const shown =
    whole.find((item) => item.option === aimed?.option) ?? (here.length === 1 ? whole[0] : undefined);
  const edges = shown?.placing?.edges;
  return (
    <div class={isPicked ? "spot picked" : "spot"} style={style} data-place={spot} data-pointed={pointed}>
      {edges && <TileFace edges={edges} looks={tiles.edge_looks} />}
      {(offer || isPicked) && <small aria-hidden="true">{spot.toUpperCase()}</small>}
      {offer && <button class="target" {...offer} />}
    </div>
  );
}
