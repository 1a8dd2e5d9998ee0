// The plain list of options, which is always there, and what stands in its place while others decide.
import { ArrowLeft, FastForward, TriangleAlert } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Menu, MenuItem } from "../../protocol";
import { say } from "../../shared/say";
import { nameOf, offerOf, useTable } from "../context";
import { Dice } from "../things/Dice";
import { Painted } from "../things/Painted";
import { TileFace } from "../things/TileFace";
import { Ticks } from "./Ticks";

/** More squares than this are chosen on the board, and listed on request. */
const MOST_LISTED = 12;

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

export function Options({ menu }: { menu: Menu }) {
  const { play, composing } = useTable();
  const prompt = useRef<HTMLHeadingElement>(null);
  const pass = menu.items.find((item) => item.option === "pass");
  // Among a few answers, to decline is one more. Otherwise it stands by the question, apart from the rest.
  const isAnswer = pass && menu.items.length <= 3 && menu.items.every((item) => !item.noun);
  const groups = Map.groupBy(
    menu.items.filter((item) => item !== pass),
    (item) => (item.noun && !menu.in_a_rule ? item.group : ""),
  );
  // The button that had the focus has gone, so the keyboard goes on from the new question.
  useLayoutEffect(() => {
    prompt.current?.closest(".decision")?.scrollTo(0, 0);
    if (byKeyboard && document.activeElement === document.body)
      prompt.current?.focus({ preventScroll: true });
  }, [menu.decision, composing.trail.length]);
  return (
    <>
      <div class="prompt yours">
        <h2 ref={prompt} tabIndex={-1} aria-live="assertive">
          {menu.prompt}
        </h2>
        {play.roll && <Dice roll={play.roll} />}
      </div>
      {menu.several ? (
        <Ticks menu={menu} several={menu.several} />
      ) : (
        <div class="options" key={menu.decision}>
          {[...groups].map(([group, items]) => (
            <Group
              key={group}
              verb={group && (composing.trail.join(" ") || (items[0]?.verb ?? ""))}
              items={items}
            />
          ))}
          {isAnswer && <Option item={pass} brief />}
          {composing.trail.length > 0 && (
            <div>
              <button type="button" class="plain" onClick={composing.back}>
                <ArrowLeft /> {say("Back")}
              </button>
            </div>
          )}
        </div>
      )}
      {pass && !isAnswer && !menu.several && <Option item={pass} brief />}
      <WaitSwitch />
    </>
  );
}

function Group({ verb, items }: { verb: string; items: MenuItem[] }) {
  const [unfolded, unfold] = useState(false);
  const isDrawn = (item: MenuItem) => Boolean(item.square || item.on_a_map);
  const squares = items.filter(isDrawn).length;
  const folds = squares > MOST_LISTED;
  const list = (some: MenuItem[]) => some.map((item) => <Option key={item.option} item={item} brief />);
  return items.length ? (
    <div class="group">
      {verb && (
        <span class="verb" title={items[0]?.about}>
          {verb}
        </span>
      )}
      <div>
        {list(items.filter((item) => !folds || !isDrawn(item)))}
        {folds && (
          <button type="button" class="plain" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
            {items.some((item) => item.square)
              ? say("{count} square(s)", { count: squares })
              : say("{count} place(s)", { count: squares })}{" "}
            {unfolded ? "▴" : "▾"}
          </button>
        )}
        {folds && unfolded && list(items.filter(isDrawn))}
      </div>
    </div>
  ) : null;
}

/** With `brief`, its verb is known, and what the table shows of its card or place is not said again. */
export function Option({ item, brief }: { item: MenuItem; brief?: boolean }) {
  const table = useTable();
  const { play, point } = table;
  const id = item.subject?.id;
  const isDrawn = brief && play.scene.zones.some((zone) => zone.cards.some((card) => card.id === id));
  const isOnShow =
    isDrawn &&
    play.scene.zones.some(
      (zone) =>
        zone.cards.some((card) => card.id === id) &&
        !play.scene.boards.some((board) => Object.hasOwn(board.places, zone.owner ?? "")),
    );
  const label =
    brief && !play.menu?.in_a_rule && (isDrawn || item.subject?.kind === "place") ? "" : item.label;
  const notes = [
    label,
    play.previews[item.option]?.text,
    isOnShow ? "" : item.card_text,
    brief ? "" : item.about,
  ];
  // The map shows how a tile would lie on a spot that is chosen there.
  const edges = item.depth === undefined && item.subject?.kind !== "spot" && item.placing?.edges;
  const name = brief && item.noun ? nameOf({ ...item, verb: "" }) : nameOf(item);
  return (
    <button
      class={item.option === "pass" ? "option pass" : "option"}
      title={[item.about, item.label, item.card_text].filter(Boolean).join("\n") || undefined}
      {...offerOf(table, [item])}
      {...(!brief && table.ready && { "data-option": item.option })}
      data-lit={undefined}
      aria-disabled={!table.ready}
      onPointerEnter={() => point(item)}
      onPointerLeave={() => point(null)}
      onFocus={() => point(item)}
      onBlur={() => point(null)}
    >
      <span>
        {item.warning && <TriangleAlert />}{" "}
        {name !== nameOf(item) && <span class="unseen">{item.verb} </span>}
        {item.option === "pass" ? name : <Painted text={name} />}
      </span>
      {edges && <TileFace edges={edges} looks={play.scene.tiles?.edge_looks ?? []} />}
      {notes.map((note, n) => note && <small key={n}>{note}</small>)}
    </button>
  );
}

export function Waiting({ onSkip }: { onSkip: (() => void) | null }) {
  const { play, frame } = useTable();
  const seat = play.scene.deciding ?? -1;
  const [name, person] = [play.scene.seats[seat]?.look.name, frame.party.people[seat]];
  const who = person?.name && person.name !== name ? `${name} (${person.name})` : name;
  return (
    <>
      <div class="prompt">
        <h2>{who && seat !== frame.own.seat ? say("Waiting for {who}", { who }) : "…"}</h2>
        {play.roll && <Dice roll={play.roll} />}
        {onSkip && (
          <button type="button" class="plain" onClick={onSkip}>
            <FastForward /> {say("Skip")}
          </button>
        )}
      </div>
      {person && !person.bot && !person.present && <p class="faint">{say("Their page is not open.")}</p>}
      {frame.party.people[frame.own.seat ?? -1]?.bot && (
        <p class="faint">{say("A bot has this seat now. The host can give it back.")}</p>
      )}
      <div class="latest" aria-hidden="true">
        {play.log.slice(-3).map((line, n) => (
          <p key={`${line.event} ${n}`}>
            <Painted text={line.text} />
          </p>
        ))}
      </div>
      <WaitSwitch />
    </>
  );
}

/** It is offered in others' turns. */
function WaitSwitch() {
  const { play, frame, ready, send, open } = useTable();
  const { seat, waits } = frame.own;
  const passing = play.menu?.items.find((item) => item.option === "pass");
  if (seat === null || play.scene.seats.length < 2 || frame.party.people[seat]?.bot) return null;
  if (!waits && (!play.scene.turn || play.scene.active === seat)) return null;
  const request = { type: "wait", on: !waits };
  return (
    <label class="wait">
      <input
        type="checkbox"
        checked={waits}
        disabled={!ready && !waits}
        onClick={(event) => {
          event.preventDefault();
          if (passing?.warning && !waits)
            open({ is: "warning", decision: play.decision, item: passing, request });
          else send(request);
        }}
      />
      {say("Pass until my turn")}
    </label>
  );
}
