import { useRef } from "preact/hooks";
import type { Pointer, SceneBoard } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { type Point, useCentres } from "./centres";
import { Place } from "./Place";

const HUB = "";

/** Places stand clockwise around the edge of a grid, so that they never overlap, however much lies on them. */
function seating(count: number) {
  const columns = Math.max(3, Math.min(Math.ceil(count / 4) + 1, 6));
  const sides = count < 3 ? 0 : Math.max(1, Math.ceil(count / 2) - columns);
  const top = Math.ceil(count / 2) - sides;
  const bottom = count - top - 2 * sides;
  // A column is two tracks wide, so that a short row can be centred. Its places widen to fill it.
  const across = (n: number, of: number) => {
    const width = Math.floor((2 * columns) / of);
    return [Math.floor(columns - (of * width) / 2) + 1 + width * n, width];
  };
  const spots = [
    ...Array.from({ length: top }, (_, n) => [1, ...across(n, top)]),
    ...Array.from({ length: sides }, (_, n) => [2 + n, 2 * columns - 1, 2]),
    ...Array.from({ length: bottom }, (_, n) => [2 + sides, ...across(bottom - 1 - n, bottom)]),
    ...Array.from({ length: sides }, (_, n) => [1 + sides - n, 1, 2]),
  ];
  const areas = spots.map(([row, track, width]) => `${row} / ${track} / span 1 / span ${width}`);
  return { columns, sides, areas };
}

/** A smooth, closed line through the points. */
function loopThrough(points: Point[]): string {
  const at = (n: number) => points.at(n % points.length) as Point;
  const pull = (from: Point, a: Point, b: Point) => [
    from[0] + (b[0] - a[0]) / 6,
    from[1] + (b[1] - a[1]) / 6,
  ];
  const curves = points.map(
    (point, n) => `C${pull(point, at(n - 1), at(n + 1))} ${pull(at(n + 1), at(n + 2), point)} ${at(n + 1)}`,
  );
  return points.length ? `M${at(0)}${curves.join("")}z` : "";
}

export function RingBoard({ board }: { board: SceneBoard }) {
  const [ref, centres] = useCentres();
  const places = Object.values(board.places);
  const { columns, sides, areas } = seating(places.length);
  const pointsOf = (ids: unknown[]) => ids.map((id) => centres.get(String(id))).filter((point) => !!point);
  const [hub] = pointsOf([HUB]);
  const { pointer } = board;
  return (
    <div class="ring" ref={ref} style={{ "--tracks": 2 * columns }}>
      <svg class="lines" aria-hidden="true" data-colour={pointer?.colour || undefined}>
        <path class="road" d={loopThrough(pointsOf(places.map((place) => place.look.id)))} />
        {hub &&
          pointsOf(pointer?.reach ?? []).map((point, n) => (
            <path key={n} class="beam" d={`M${hub}L${point}`} />
          ))}
      </svg>
      {places.map((place, n) => (
        <Place key={place.look.id} place={place} style={{ gridArea: areas[n] }} />
      ))}
      <div class="hub" data-place={HUB} style={{ gridArea: `2 / 3 / span ${sides || 1} / -3` }}>
        {pointer && (
          <Needle
            pointer={pointer}
            from={hub}
            to={pointsOf([pointer.at ?? HUB])[0]}
            faces={board.places[pointer.at ?? ""]?.look.name}
          />
        )}
      </div>
    </div>
  );
}

function Needle({
  pointer,
  from,
  to,
  faces,
}: {
  pointer: Pointer;
  from?: Point;
  to?: Point;
  faces?: string;
}) {
  const turned = useRef(0);
  if (from && to && faces) {
    const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    turned.current = angle + 360 * Math.round((turned.current - angle) / 360); // The short way round.
  }
  return (
    <div class="machine" data-colour={pointer.colour || "grey"} data-faces={pointer.at}>
      {faces && <span class="needle" style={{ rotate: `${turned.current}deg` }} />}
      <span class="dial">
        <Icon name={pointer.icon} />
        {pointer.text}
        {faces && <span class="unseen">→ {faces}</span>}
      </span>
    </div>
  );
}
