// The options of a choice of several things, which are ticked and then confirmed together.
import { Check } from "lucide-preact";
import type { Menu, MenuItem, Several } from "../../protocol";
import { say } from "../../shared/say";
import { canTick, timesTicked } from "../composing";
import { offerOf, useTable } from "../context";
import { Painted } from "../things/Painted";

/** With more copies than this, one button counts them. */
const MOST_APART = 3;

export function Ticks({ menu, several }: { menu: Menu; several: Several }) {
  const table = useTable();
  const { composing, ready, send, open } = table;
  const { ticks } = composing;
  const none = menu.items.find((item) => item.option === "pass");
  const groups = Map.groupBy(
    menu.items.filter((item) => item !== none),
    (item) => item.heading,
  );
  const isEnough = ticks.length > 0 && ticks.length >= several.quota.least;
  function confirm() {
    const request = { type: "chooseseveral", options: ticks.map((item) => item.option) };
    const item = ticks.find((each) => each.warning);
    if (item) open({ is: "warning", decision: menu.decision, item, request });
    else send(request);
  }
  return (
    <div class="ticks">
      {[...groups].map(([heading, items]) => (
        <fieldset key={heading}>
          {heading && <legend>{heading}</legend>}
          {items.map((item) => (
            <Copies key={item.option} {...{ menu, several, item }} />
          ))}
        </fieldset>
      ))}
      <div class="buttons">
        <button
          type="button"
          class="primary"
          data-confirm={(isEnough && table.offering) || undefined}
          disabled={!isEnough || !ready}
          onClick={confirm}
        >
          <Check /> {say("Confirm")} {ticks.length > 0 && `(${ticks.length})`}
        </button>
        {none && !ticks.length && (
          <button class="option pass" {...offerOf(table, [none])} data-lit={undefined}>
            {none.verb}
          </button>
        )}
        <span class="faint">{several.how_many}</span>
      </div>
    </div>
  );
}

function Copies({ menu, several, item }: { menu: Menu; several: Several; item: MenuItem }) {
  const table = useTable();
  const { ticks, untick } = table.composing;
  const { stock, ordered } = several.quota;
  const [count, ticked] = [stock[item.option] ?? 1, timesTicked(ticks, item)];
  const places = ticks.flatMap((each, n) => (each.option === item.option ? [n + 1] : []));
  const name = `${item.noun || item.verb}${item.distinction && ` (${item.distinction})`}`;
  const unticked = count - ticked;
  const button = (key: number, isTicked: boolean, note: string) => (
    <button
      key={key}
      type="button"
      class="option"
      title={[item.label, item.card_text].filter(Boolean).join("\n") || undefined}
      aria-pressed={isTicked}
      {...(isTicked
        ? { onClick: () => untick(item) }
        : canTick(menu, ticks, item)
          ? offerOf(table, [item])
          : { "aria-disabled": true })}
      data-lit={undefined}
    >
      <span>
        {isTicked && (ordered ? <b>{places[key]}.</b> : <Check />)} <Painted text={name} /> {note}
      </span>
      {item.label && <small>{item.label}</small>}
    </button>
  );
  const apart = count <= MOST_APART || unticked === 1 ? count : ticked;
  return (
    <>
      {Array.from({ length: apart + Number(apart < count) }, (_, n) =>
        button(n, n < ticked, n === apart ? `×${unticked}` : ""),
      )}
    </>
  );
}
