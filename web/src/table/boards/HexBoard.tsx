// Hexes with their points up, and whatever stands on their corners and sides.
import type { CSSProperties } from "preact";
import type { HexShape, SceneBoard, ScenePlace } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { useOffer } from "../context";
import { Facts } from "../things/Facts";
import { isLook, Square, spareColour } from "./Place";

/** The width of a step of the lattice, where its height is 1. */
const ACROSS = Math.sqrt(3);
const MARGIN = 1.3;
const OUTLINE = [0, -4, 2, -2, 2, 2, 0, 4, -2, 2, -2, -2];

export function HexBoard({ board: { shapes, places } }: { board: SceneBoard }) {
  const all = Object.entries(shapes).flatMap(([id, shape]) =>
    places[id] ? [{ ...shape, place: places[id] }] : [],
  );
  const hexes = all.filter(({ form }) => form === "hex");
  const [xs, ys] = [hexes.map(({ x }) => x), hexes.map(({ y }) => y)];
  const [left, top] = [(Math.min(...xs) - 2) * ACROSS - MARGIN, Math.min(...ys) - 4 - MARGIN];
  const [width, height] = [
    (Math.max(...xs) + 2) * ACROSS + MARGIN - left,
    Math.max(...ys) + 4 + MARGIN - top,
  ];
  const kinds = [...new Set(hexes.map(({ label }) => label))];
  const colourOf = ({ place, label }: { place: ScenePlace; label: string }) =>
    place.look.colour || thingOn(place)?.colour || (label ? spareColour(kinds.indexOf(label)) : "grey");
  const at = ({ x, y }: HexShape, size: number) => ({
    left: `${(100 * (x * ACROSS - size / 2 - left)) / width}%`,
    top: `${(100 * (y - size / 2 - top)) / height}%`,
    width: `${(100 * size) / width}%`,
    height: `${(100 * size) / height}%`,
  });
  return (
    <div class="hexes" style={{ "--across": width, "--down": height }}>
      <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
        {hexes.map((hex) => (
          <polygon
            key={hex.place.look.id}
            data-colour={colourOf(hex)}
            points={OUTLINE.map((step, n) => (n % 2 ? hex.y + step : (hex.x + step) * ACROSS)).join(" ")}
          />
        ))}
        {all.map((side) => {
          const owner = side.form === "side" && side.place.tokens.find(isLook);
          const hex =
            owner && hexes.find(({ x, y }) => Math.abs(x - side.x) <= 2 && Math.abs(y - side.y) <= 3);
          return (
            hex && owner && <Road key={side.place.look.id} side={side} hex={hex} colour={owner.colour} />
          );
        })}
      </svg>
      {hexes.map((hex) => (
        <Hex
          key={hex.place.look.id}
          place={hex.place}
          label={hex.label}
          colour={colourOf(hex)}
          style={at(hex, 4.9)}
        />
      ))}
      {all.map(
        (rim) =>
          rim.form !== "hex" && (
            <div
              key={rim.place.look.id}
              class={`rim ${rim.form}`}
              style={at(rim, rim.form === "side" ? 1.7 : 2.1)}
            >
              <Square place={rim.place} />
            </div>
          ),
      )}
    </div>
  );
}

/** The first component that it has or holds, which lends it a colour and an icon. */
function thingOn(place: ScenePlace) {
  return place.tokens.filter(isLook).find((look) => typeof look.id === "string");
}

/** It lies square to the line from the middle of a hex that has it. */
function Road({ side, hex, colour }: { side: HexShape; hex: HexShape; colour: string }) {
  const [x, y] = [side.x * ACROSS, side.y];
  const [dx, dy] = [(y - hex.y) * 0.42, (hex.x * ACROSS - x) * 0.42];
  return <line data-colour={colour || "grey"} x1={x - dx} y1={y - dy} x2={x + dx} y2={y + dy} />;
}

interface HexProps {
  place: ScenePlace;
  label: string;
  colour: string | undefined;
  style: CSSProperties;
}

function Hex({ place, label, colour, style }: HexProps) {
  const { offer, pointed } = useOffer(place.look.id);
  const bare = { ...place, look: { ...place.look, id: `${place.look.id} things` } };
  const tokens = place.facts.length ? [] : place.tokens;
  return (
    <section
      class="hex"
      style={style}
      aria-label={place.look.name}
      data-place={place.look.id}
      data-colour={colour}
      data-pointed={pointed}
    >
      <small aria-hidden="true">{place.look.name}</small>
      <Icon name={place.look.icon || (place.facts.length ? thingOn(place)?.icon : "")} />
      {label && <b>{label}</b>}
      <Facts facts={place.facts} />
      <Square place={{ ...bare, tokens }} />
      {offer && <button class="target" {...offer} />}
    </section>
  );
}
