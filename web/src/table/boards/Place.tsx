// What is on a place, however its board is laid out.
import type { CSSProperties } from "preact";
import type { Look, ScenePlace } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { useOffer, useTable } from "../context";
import { Facts, outlineOf } from "../things/Facts";
import { Disc, Piece } from "../things/Piece";
import { Zones } from "../things/Zone";

type Token = ScenePlace["tokens"][number];

const SPARE_COLOURS = ["green", "yellow", "brown", "blue", "grey", "orange", "purple", "pink", "cyan", "red"];

/** For places that the game gives no colours. */
export function spareColour(index: number) {
  return SPARE_COLOURS[index % SPARE_COLOURS.length];
}

interface Props {
  place: ScenePlace;
  style?: CSSProperties;
}

/** A place with room for its name, lines, pieces and cards: a tile, or an area of a grid. */
export function Place({ place, style, area }: Props & { area?: boolean }) {
  const { play, open } = useTable();
  const { look } = place;
  const { offer, pointed } = useOffer(look.id);
  const board = area ? undefined : play.scene.boards.find(({ places }) => places[look.id] === place);
  const all = Object.values(board?.places ?? {});
  const colour = all.some((each) => each.look.colour) ? "" : spareColour(all.indexOf(place));
  return (
    <section
      class={area ? "place area" : "place tile"}
      style={style}
      aria-label={look.name}
      data-place={look.id}
      data-colour={look.colour || colour || undefined}
      data-outline={outlineOf(place.facts)}
      data-pointed={pointed}
    >
      <h3>
        <button type="button" tabIndex={-1} onClick={() => open({ is: "place", id: look.id })}>
          <Icon name={look.icon} />
          <span class="long-name">{look.name}</span>
          <span class="short-name">{look.short_name}</span>
        </button>
      </h3>
      {!area && (
        <span class="emblem">
          <Icon name={place.facts.findLast((fact) => fact.outline)?.icon} />
        </span>
      )}
      <Facts facts={place.facts} />
      {place.pieces.length > 0 && (
        <div class="pieces">
          {place.pieces.map((piece) => (
            <Piece key={piece.id} look={piece} named={!area} />
          ))}
        </div>
      )}
      <Zones zones={play.scene.zones.filter((zone) => zone.owner === look.id && zone.count)} size="slip" />
      {offer && <button class="target" {...offer} />}
    </section>
  );
}

/** A place with room for a few small things. A click on it also serves for the tokens on it. */
export function Square({ place, style }: Props) {
  const things = place.tokens.flatMap((token) =>
    isLook(token) && typeof token.id === "string" ? [token.id] : [],
  );
  const { offer, pointed } = useOffer(place.look.id, ...things);
  const count = place.pieces.length + place.tokens.length;
  if (!offer && !pointed && !count) return null;
  return (
    <div
      class={count > 1 ? "square crowded" : "square"}
      style={style}
      data-place={place.look.id}
      data-pointed={pointed}
    >
      {count > 0 && <span class="unseen">{place.look.name}:</span>}
      {place.tokens.map((token, n) => (
        <span key={n} class="mark" data-thing={`token ${place.look.id} ${n}`}>
          {isLook(token) ? (
            <Disc look={token} />
          ) : token === true ? (
            "●"
          ) : (
            (token ?? <span class="card back" />)
          )}
        </span>
      ))}
      {place.pieces.map((piece) => (
        <Piece key={piece.id} look={piece} />
      ))}
      {offer && <button class="target" title={place.look.name} {...offer} />}
    </div>
  );
}

export function isLook(token: Token): token is Look {
  return typeof token === "object" && token !== null;
}
