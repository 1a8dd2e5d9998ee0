import type { Look } from "../../protocol";

/** Where each edge is, clockwise from the north, on a square from -1 to 1. */
const MIDDLES = ["0 -1", "1 0", "0 1", "-1 0"];
/** So that the sorts of edge differ in more than colour. */
const DASHES = ["0.16 0.14", "", "0.02 0.22", "0.4 0.14"];

/** A tile's edges, each joined to the others of its sort. `looks` has those sorts, which count from 1. */
export function TileFace({ edges, looks }: { edges: number[]; looks: Look[] }) {
  return (
    <svg
      class="tile-face"
      viewBox="-1 -1 2 2"
      role="img"
      aria-label={edges.map((edge) => looks[edge - 1]?.name ?? "–").join(", ")}
    >
      <rect x="-1" y="-1" width="2" height="2" />
      {[...looks.entries()].reverse().map(([n, look]) => {
        const ends = MIDDLES.filter((_, side) => edges[side] === n + 1);
        const path =
          ends.length === 2 ? `M${ends[0]}Q0 0 ${ends[1]}` : ends.map((end) => `M${end}L0 0`).join("");
        return (
          ends.length > 0 && (
            <g key={look.id} data-colour={look.colour || "grey"}>
              <path class="band" d={path} />
              {ends.length !== 2 && <circle r="0.27" />}
              <path class="pattern" d={path} stroke-dasharray={DASHES[n % DASHES.length]} />
            </g>
          )
        );
      })}
    </svg>
  );
}
