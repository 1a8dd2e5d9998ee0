import type { SceneCard, SceneZone } from "../../protocol";
import { say } from "../../shared/say";
import { likeness, useTable } from "../context";
import { Card, type CardSize, Gap } from "./Card";

const MOST_SPREAD = 16;
const MOST_FULL = 8;

interface Props {
  zones: SceneZone[];
  size: CardSize;
  /** Each goes by its owner's name. */
  stalls?: boolean;
}

/** A common zone with many cards to read, which fill the middle. */
export function isMarket({ owner, heaped, layout, cards, gaps }: SceneZone): boolean {
  return (
    owner === null &&
    !heaped &&
    layout !== "pile" &&
    cards.length + gaps.length > MOST_FULL &&
    cards.some((card) => card.text)
  );
}

/** Those whose cards matter are laid out. The rest are heaps, until one of their cards can be chosen. */
export function Zones({ zones, size, stalls }: Props) {
  const { offers } = useTable();
  const isHeap = (zone: SceneZone) => {
    if (!zone.count || zone.cards.some((card) => offers.has(card.id))) return false;
    if (zone.layout === "pile") return zone.heaped || size !== "full" || zone.owner !== null;
    const isBlank = zone.cards.every((card) => !card.look && !card.face.facts.length);
    if (isBlank) return zone.heaped || size === "slip" || zone.cards.length < zone.count;
    return zone.heaped || (zone.owner !== null && !stalls && zone.cards.length > MOST_SPREAD);
  };
  const heaps = zones.filter(isHeap);
  const spread = zones.filter((zone) => !heaps.includes(zone));
  // Many common cards with nothing to read on them are drawn small.
  const common = spread.flatMap((zone) => (zone.owner === null && zone.layout !== "pile" ? zone.cards : []));
  const crowds = size === "full" && common.length > MOST_FULL && !common.some((card) => card.text);
  return zones.length ? (
    <div class={stalls ? "zones stalls" : "zones"}>
      {spread.length > 0 && (
        <div class="spreads">
          {spread.map((zone) => (
            <Spread key={zone.id} {...{ zone, stalls }} size={crowds ? "small" : size} />
          ))}
        </div>
      )}
      {heaps.length > 0 && (
        <div class="heaps">
          {heaps.map((zone) => (
            <Heap key={zone.id} zone={zone} stalls={stalls} />
          ))}
        </div>
      )}
    </div>
  ) : null;
}

function titleOf(zone: SceneZone, stalls?: boolean) {
  if (!stalls || !zone.holder) return zone.name;
  return typeof zone.owner === "number" ? `${zone.holder.name} · ${zone.name}` : zone.holder.name;
}

/** Copies that show the same lie in one stack. */
function stacked(cards: SceneCard[]): SceneCard[] {
  const stacks = Map.groupBy(cards, (card) => (card.look ? likeness(card) : card.id));
  return [...stacks.values()].flatMap(([top, ...rest]) =>
    top ? [{ ...top, alike: [...top.alike, ...rest.flatMap((card) => [card.id, ...card.alike])] }] : [],
  );
}

function Spread({ zone, size, stalls }: { zone: SceneZone } & Omit<Props, "zones">) {
  const { offers, open } = useTable();
  const isPile = zone.layout === "pile";
  const shown = zone.cards.filter(
    (card, n) =>
      offers.has(card.id) || (isPile ? n === 0 : size !== "slip" || card.look || zone.layout === "row"),
  );
  const isOffered = shown.some((card) => offers.has(card.id));
  const isBag = zone.layout === "bag";
  // Of another's hand, only the size and the names matter.
  const isBrief =
    size === "small" &&
    zone.owner !== null &&
    isBag &&
    !isOffered &&
    shown.some((card) => card.text || !card.look);
  const cards = isBag && !isOffered && (size === "slip" || isBrief) ? stacked(shown) : shown;
  const isStock = isMarket(zone) && cards.some((card) => card.alike.length);
  const gapsBefore = (n: number) =>
    zone.gaps
      .filter(({ before }) => Math.min(before, cards.length) === n)
      .map(({ look }) => <Gap key={look.id} look={look} size={size} />);
  const more = zone.count - cards.reduce((sum, card) => sum + 1 + card.alike.length, 0);
  return (
    <section
      class={`zone ${isPile && zone.count > 1 ? "pile" : ""} ${size === "full" && isMarket(zone) ? "market" : ""}`}
      aria-label={titleOf(zone, stalls)}
    >
      <h4>
        {titleOf(zone, stalls)} {isBrief && !more && <span class="tag">{zone.count}</span>}
        {more > 0 && (
          <button type="button" class="more" onClick={() => open({ is: "zone", id: zone.id })}>
            {isPile ? zone.count : `+${more}`}
          </button>
        )}
      </h4>
      <div class="cards" style={{ "--covered": Math.max(cards.length - 1, 0) }}>
        {cards
          .map((card, n) => [
            gapsBefore(n),
            <Card
              key={card.id}
              card={card}
              size={isBrief ? "slip" : size}
              counted={isStock}
              slot={zone.layout === "row" ? n + 1 : undefined}
            />,
          ])
          .flat(2)}
        {gapsBefore(cards.length)}
        {!zone.count && !zone.gaps.length && <span class="vacant" />}
      </div>
    </section>
  );
}

function Heap({ zone, stalls }: { zone: SceneZone; stalls?: boolean }) {
  const { open } = useTable();
  const isOpen = zone.cards.some((card) => card.look);
  const Tag = isOpen ? "button" : "span";
  return (
    <Tag
      class={isOpen ? "heap open" : "heap"}
      title={`${zone.name}: ${say("{count} card(s)", { count: zone.count })}`}
      {...(isOpen && { type: "button", onClick: () => open({ is: "zone", id: zone.id }) })}
    >
      <b>{zone.count}</b> <span>{titleOf(zone, stalls)}</span>
    </Tag>
  );
}
