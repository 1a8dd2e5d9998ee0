import type { Look } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { useOffer } from "../context";

/** A short mark, or else the first letters of its words. */
function initials(look: Look): string {
  if ([...look.mark].length <= 2) return look.mark;
  const [first = "", second] = look.short_name.split(/[\s-]+/);
  return (second ? [[...first][0], [...second][0]] : [...first].slice(0, 2)).join("");
}

/** A disc that stands for a seat or a component. Its mark or icon tells it apart without its colour. */
export function Disc({ look }: { look: Look }) {
  return (
    <span
      class="disc"
      data-colour={look.colour || "grey"}
      role="img"
      aria-label={look.name}
      title={look.name}
    >
      {look.icon ? <Icon name={look.icon} /> : initials(look)}
    </span>
  );
}

/** A piece on a board. One with no colour is a token, and the rest are pawns. */
export function Piece({ look, named }: { look: Look; named?: boolean }) {
  const { offer, pointed } = useOffer(look.id);
  const Tag = offer ? "button" : "span";
  return (
    <Tag
      class={`piece ${look.colour ? "pawn" : "prop"} ${named || (!look.colour && !look.icon) ? "named" : ""}`}
      data-thing={`piece ${look.id}`}
      data-colour={look.colour || "grey"}
      data-pointed={pointed}
      {...offer}
    >
      <Disc look={look} />
      <span class="name" aria-hidden="true">
        {look.short_name}
      </span>
    </Tag>
  );
}
