// The log, turn by turn, and beside it the history of questions in a game that has a notebook.
import { Check, X } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Inquiry, LogLine } from "../../protocol";
import { say } from "../../shared/say";
import { useTable } from "../context";
import { Painted } from "../things/Painted";
import { Disc } from "../things/Piece";

const RECENT_TURNS = 8;

export function Journal() {
  const { play } = useTable();
  const [showsHistory, showHistory] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  });
  const tab = (name: string, isHistory: boolean) => (
    <button
      type="button"
      aria-pressed={showsHistory === isHistory}
      onClick={() => {
        follows.current = true;
        showHistory(isHistory);
      }}
    >
      {name}
    </button>
  );
  return (
    <section class="journal" aria-label={say("Log")}>
      <div class="tabs">
        {tab(say("Log"), false)}
        {play.notepad && tab(say("Questions"), true)}
      </div>
      <div
        class="scroller"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) => {
          follows.current = box.scrollTop + box.clientHeight > box.scrollHeight - 30;
        }}
      >
        {showsHistory && play.notepad ? (
          <Questions inquiries={play.notepad.inquiries} />
        ) : (
          <Log lines={play.log} />
        )}
      </div>
    </section>
  );
}

function Log({ lines }: { lines: LogLine[] }) {
  const [whole, showWhole] = useState(false);
  const starts = lines.flatMap((line, n) => (line.heading || !n ? [n] : []));
  const shown = whole ? starts : starts.slice(-RECENT_TURNS);
  return (
    <div class="log" role="log">
      {shown.length < starts.length && (
        <button type="button" class="plain" onClick={() => showWhole(true)}>
          {say("Earlier turns")}
        </button>
      )}
      {shown.map((start, n) => (
        <div class="turn" key={start}>
          {lines.slice(start, shown[n + 1]).map((line, index) =>
            line.heading ? (
              <h3 key={index}>
                <Painted text={line.text} />
              </h3>
            ) : (
              <p key={index} class={line.informs ? "informs" : ""}>
                <Painted text={line.text} />
              </p>
            ),
          )}
        </div>
      ))}
    </div>
  );
}

function Questions({ inquiries }: { inquiries: Inquiry[] }) {
  if (!inquiries.length) return <p class="faint">{say("Nothing has been asked yet.")}</p>;
  return (
    <ol class="inquiries">
      {inquiries.map(({ turn, asker, cards, answers }, n) => (
        <li key={n}>
          <p>
            <span class="faint">{turn}</span> <Disc look={asker} />{" "}
            <b>{cards.map((card) => card.name).join(" · ")}</b>
          </p>
          {answers.map(({ who, has, shown }, index) => (
            <span key={index} class={`answer ${has}`}>
              {has === "some" ? <Check /> : <X />}
              {has === "none"
                ? say("{who} passed", { who })
                : has === "not_all"
                  ? say("{who}: not all of them", { who })
                  : shown
                    ? say("{who} showed {card}", { who, card: shown })
                    : say("{who} showed a card", { who })}
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
