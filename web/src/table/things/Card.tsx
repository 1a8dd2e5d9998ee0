import { Info } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Look, SceneCard } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { say } from "../../shared/say";
import { useOffer, useTable } from "../context";
import { Facts, outlineOf } from "./Facts";
import { TileFace } from "./TileFace";

/** A slip is a card's top edge alone, for where there is no room. */
export type CardSize = "large" | "full" | "small" | "slip";

const SMALLEST_TYPE = 8;

/** In narrow letters. Those of Korean, Chinese and Japanese take two each. */
function widthOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7af]/g)?.length ?? 0);
}

interface Props {
  card: SceneCard;
  size: CardSize;
  slot?: number;
  /** Whether it says so even if it is the last of its stack. */
  counted?: boolean;
}

/** A click takes its option if it has one, and otherwise shows it close up. */
export function Card({ card, size, slot, counted }: Props) {
  const { open } = useTable();
  const { offer, pointed } = useOffer(card.id);
  const inspect = () => open({ is: "card", id: card.id, card });
  const Tag = offer || card.look ? "button" : "span";
  const shape = card.face.token ? "token" : size;
  return (
    <span
      class={`holder ${shape} ${card.look || offer || slot || card.face.facts.length ? "" : "blank"}`}
      data-thing={card.look ? `card ${card.id}` : undefined}
    >
      <Tag
        class={`card-body ${card.face.turned ? "turned" : ""}`}
        title={card.look ? [card.look.name, card.text].filter(Boolean).join("\n") : undefined}
        data-pointed={pointed}
        {...(offer ?? (card.look && { type: "button", onClick: inspect }))}
      >
        <CardFace card={card} size={size} />
      </Tag>
      {(counted || card.alike.length > 0) && <span class="count">×{card.alike.length + 1}</span>}
      {slot !== undefined && <span class="slot">{slot}</span>}
      {offer && card.look && card.text && shape === "full" && (
        <button
          type="button"
          class="about"
          aria-label={say("About {name}", { name: card.look.name })}
          onClick={inspect}
        >
          <Info />
        </button>
      )}
    </span>
  );
}

/** Where a stack lay that has run out, so that the others stay in their places. */
export function Gap({ look, size }: { look: Look; size: CardSize }) {
  return (
    <span class={`holder ${size}`}>
      <span class={`card gap ${size}`}>
        <b>{look.name}</b> {say("none left")}
      </span>
    </span>
  );
}

export function CardFace({ card: { look, face, text }, size }: { card: SceneCard; size: CardSize }) {
  const { tiles, emblem } = useTable().play.scene;
  if (!look) {
    return (
      <span class={`card back ${size}`}>
        <span class="unseen">{say("a card")}</span>
        <Facts facts={face.facts} />
      </span>
    );
  }
  const colour = look.colour || face.like?.colour || undefined;
  const icon = look.icon || face.like?.icon;
  const edges = tiles?.loose[look.id];
  const picture = tiles && edges && <TileFace edges={edges} looks={tiles.edge_looks} />;
  const isToken = face.token && size !== "large";
  const [letters, foot] = [[...look.name], face.foot || face.like?.name];
  // A name as short as a playing card's is its index and its picture.
  const isIndex =
    letters.length <= 3 &&
    !/\p{L}{2}/u.test(look.name) &&
    !text &&
    !icon &&
    !picture &&
    !isToken &&
    size !== "slip";
  const style = isIndex
    ? "index"
    : !text
      ? "plain"
      : widthOf(text) > 90
        ? "wordy"
        : widthOf(text) < 7
          ? "terse"
          : "";
  return (
    <span
      class={`card ${isToken ? "token" : size} ${style}`}
      data-colour={colour}
      data-outline={outlineOf(face.facts)}
    >
      <span class="top">
        <Icon name={isToken || size === "slip" ? icon : face.like?.icon || (text ? icon : "")} />
        {size === "slip" && picture}
        <span class="name">{isToken ? face.label : look.name}</span>
        {face.corner && <b class="corner">{face.corner}</b>}
      </span>
      {!isToken && size !== "slip" && (
        <span class="art" aria-hidden="true">
          {picture ? (
            picture
          ) : icon ? (
            <Icon name={icon} />
          ) : text ? (
            <i>
              <Icon name={emblem || "sparkles"} />
            </i>
          ) : isIndex ? (
            look.name
          ) : (
            face.corner || ([...look.mark].length > 2 ? letters[0] : look.mark)
          )}
        </span>
      )}
      {!isToken && size !== "slip" && text && <Text text={text} />}
      <Facts facts={face.facts} />
      {foot && !isToken && <span class={size === "slip" ? "unseen" : "suit"}>{foot}</span>}
      {face.turned && <span class="unseen">{say("turned")}</span>}
    </span>
  );
}

/** Its type shrinks until it fits on the card. */
function Text({ text }: { text: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLElement;
    function fit() {
      box.style.fontSize = "";
      let size = Number.parseFloat(getComputedStyle(box).fontSize);
      while (box.scrollHeight > box.clientHeight + 1 && size > SMALLEST_TYPE) {
        size -= 0.5;
        box.style.fontSize = `${size}px`;
      }
    }
    const observer = new ResizeObserver(fit);
    observer.observe(box.parentElement as HTMLElement);
    return () => observer.disconnect();
  }, [text]);
  return (
    <span class="text" ref={ref}>
      {text}
    </span>
  );
}
