import type { Fact } from "../../protocol";
import { Icon } from "../../shared/Icon";
import { say } from "../../shared/say";
import { useTable } from "../context";
import { Die } from "./Dice";
import { Painted } from "./Painted";

const MOST_PIPS = 12;

export function Facts({ facts }: { facts: Fact[] }) {
  return facts.length ? (
    <span class="facts">
      {facts.map((fact, n) => (
        <FactView key={n} fact={fact} />
      ))}
    </span>
  ) : null;
}

/** The colour of the last line that asks for an outline. */
export function outlineOf(facts: Fact[]): string | undefined {
  const fact = facts.findLast((each) => each.outline);
  return fact && (fact.colour || "grey");
}

export function FactView({ fact }: { fact: Fact }) {
  const [, name = fact.text, value] =
    fact.text.match(fact.icon ? /^([^:]+):? (-?\d+)$/ : /^([^:]+): (-?\d+)$/) ?? [];
  const { tints } = useTable().play.scene;
  const tint = Object.hasOwn(tints, fact.text) ? tints[fact.text] : undefined;
  return (
    <span
      class={`fact ${fact.card_text ? "long" : ""} ${fact.outline ? "loud" : ""}`}
      data-colour={fact.colour || undefined}
    >
      {(fact.text || fact.meter || fact.icon) && (
        <span class="gist">
          <Icon name={fact.icon} />
          {fact.lead && <b>{fact.lead}</b>}
          {name && <span>{fact.colour ? name : <Painted text={name} />}</span>}
          {value && <b class="value">{value}</b>}
          {fact.meter && <Meter full={fact.meter[0]} size={fact.meter[1]} colour={fact.colour || tint} />}
        </span>
      )}
      {fact.die && <Die key={fact.die} face={fact.die} name={say("Die")} />}
      {fact.card_text && <span class="rule">{fact.card_text}</span>}
    </span>
  );
}

function Meter({ full, size, colour }: { full: number | null; size: number | null; colour?: string }) {
  const figure =
    full === size && (full === null || full <= 0 || full > MOST_PIPS)
      ? `${full ?? "?"}`
      : `${full ?? "?"}/${size ?? "?"}`;
  if (full === null || size === null || size < 1 || size > MOST_PIPS || full > size || full < 0)
    return <b>{figure}</b>;
  return (
    <span class="meter" data-colour={colour} role="img" aria-label={figure}>
      {Array.from({ length: size }, (_, n) => (
        <i key={n} class={n < full ? "full" : ""} />
      ))}
    </span>
  );
}
