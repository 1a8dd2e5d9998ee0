// A card's text, with what could come next, what is wrong with it, and what it will do.
import type { EditorView } from "@codemirror/view";
import {
  BookOpen,
  CircleCheck,
  Hand,
  Hourglass,
  Info,
  PenLine,
  TriangleAlert,
  WandSparkles,
} from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../shared/say";
import type { Request } from "../../transport/transport";
import { DraftNote, spelt } from "../Complaints";
import { useCell, useLatest, useStudio } from "../context";
import type { Card, Completion, Feedback, Remark } from "../shapes";
import { Examples } from "./CardDialogs";
import { inCharacters, inUnits, TextBox } from "./TextBox";

const MOST_OFFERS = 12;

/** The first answer comes at once. If it is rough, the whole one takes its place when that is ready. */
function useReview(request: Request | null) {
  const { files } = useStudio();
  const first = useLatest<Feedback>(request, files.edition);
  const isWanted = request && first.isFresh && first.answer?.is_rough;
  const whole = useLatest<Feedback | null>(isWanted ? { ...request, in_full: true } : null, first.answer);
  return isWanted && whole.isFresh && (whole.answer || whole.refusal) ? whole : first;
}

export function Wording({ card }: { card: Card }) {
  const { ask, typist } = useStudio();
  const { value, draft, type } = useCell([...card.path, "text"], card.cells.text);
  const text = spelt(value);
  const view = useRef<EditorView>(null);
  const [cursor, setCursor] = useState(text.length);
  const [showsExamples, showExamples] = useState(false);
  const runs = card.runs === "text";
  const review = useReview(runs ? { type: "review", card: card.id, text } : null);
  const reviewed = runs ? review.answer : undefined;
  const isRough = Boolean(reviewed?.is_rough);

  // Between words, what could follow is laid out to click. Within one, the text box offers it itself.
  const head = text.slice(0, cursor);
  const isBetween = runs && !/[\p{L}\p{N}'’]$/u.test(head);
  const index = inCharacters(text, cursor);
  const next = useLatest<Completion[]>(isBetween ? { type: "complete", card: card.id, text, index } : null);
  const offers = isBetween && next.isFresh ? (next.answer ?? []) : [];

  // A sentence is no mistake for being unfinished while the cursor is at its end.
  const asked = `${review.asked?.text ?? ""}`.trimEnd();
  const isOpen = Boolean(view.current?.hasFocus) && cursor >= text.trimEnd().length && !asked.endsWith(".");
  const remarks = reviewed?.remarks.filter(
    (each) => !isOpen || each.notice || inUnits(asked, each.end) < asked.length,
  );
  const isUnfinished = remarks?.length !== reviewed?.remarks.length;

  function put(from: number, to: number, insert: string) {
    view.current?.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    view.current?.focus();
  }

  return (
    <div class="wording">
      <div class="heading">
        <b>{say("Text")}</b>
        {runs && (
          <button type="button" class="quiet" onClick={() => showExamples(true)}>
            <BookOpen /> {say("What can a card say?")}
          </button>
        )}
      </div>
      <TextBox
        {...{ text, view }}
        label={say("Text")}
        placeholder={say("Write what the card does.")}
        remarks={!runs ? [] : review.isFresh ? (remarks ?? []) : null}
        complete={(text, index) => ask({ type: "complete", card: card.id, text, index })}
        onChange={type}
        onCursor={setCursor}
      />
      {runs && (offers.length > 0 || !remarks?.length) && (
        <div class="offers" data-offers>
          {offers.slice(0, MOST_OFFERS).map(({ words, start }) => (
            <button
              key={words}
              type="button"
              onClick={() => put(inUnits(text, start), cursor, `${/[.,:]$/.test(head) ? " " : ""}${words} `)}
            >
              {words}
            </button>
          ))}
        </div>
      )}
      <div
        class="feedback"
        aria-live="polite"
        data-fresh={review.isFresh || !runs ? "" : undefined}
        aria-busy={isRough}
      >
        {remarks?.map((remark, n) => (
          <Said key={n} remark={remark} onFix={(mended) => review.isFresh && put(0, text.length, mended)} />
        ))}
        {runs && review.refusal && <p class="verdict-line">{review.refusal}</p>}
        {isRough && !isUnfinished && (
          <p class="verdict-line" data-reading>
            <Hourglass /> {remarks?.length ? say("Looking for a wording that works…") : say("Still reading…")}
          </p>
        )}
        {isUnfinished && (
          <p class="verdict-line" data-unfinished>
            <PenLine /> {say("Go on, or end the sentence with a full stop.")}
          </p>
        )}
        {reviewed && reviewed.paraphrase.length > 0 && (
          <div class="paraphrase" data-paraphrase>
            <b>
              <CircleCheck /> {say("The game reads it like this")}
            </b>
            {reviewed.paraphrase.map(({ depth, text, note }, n) => (
              <p key={n} class={note ? "faint" : ""} style={{ marginLeft: `${depth * 14}px` }}>
                {text}
              </p>
            ))}
          </div>
        )}
        {!runs && (text || card.runs === "hand") && <HowItRuns card={card} />}
      </div>
      {!isUnfinished && <DraftNote draft={draft} saved={card.cells.text} />}
      {!isRough && remarks?.some((each) => !each.notice) && (
        <button type="button" class="quiet" onClick={() => typist.type([...card.path, "by_hand"], "true")}>
          <Hand /> {say("Keep my words, and let the players carry them out by hand")}
        </button>
      )}
      {showsExamples && (
        <Examples
          card={card}
          onClose={() => showExamples(false)}
          onPick={(example) => {
            showExamples(false);
            put(text.length, text.length, /\S$/.test(text) ? ` ${example}` : example);
          }}
        />
      )}
    </div>
  );
}

function Said({ remark, onFix }: { remark: Remark; onFix(text: string): void }) {
  return (
    <div class="remark" data-problem={remark.notice ? "notice" : "refusal"}>
      <b>
        {remark.notice ? <Info /> : <TriangleAlert />} {remark.message}
      </b>
      {remark.rewordings.map(({ words, text }) => (
        <button key={text} type="button" class="fix" data-fix onClick={() => onFix(text)}>
          <WandSparkles /> {words}
        </button>
      ))}
      {remark.hint && (
        <details open={!remark.rewordings.length}>
          <summary>{say("Advice")}</summary>
          <p>{remark.hint}</p>
        </details>
      )}
    </div>
  );
}

function HowItRuns({ card }: { card: Card }) {
  const { typist } = useStudio();
  const told = {
    hand: say("The players read this text, and carry it out by hand. To the bots the card is a blank."),
    code: say("This text is only shown. What the card does is written as code, in the game's files."),
    shown: say("This text is only shown. It is no rule."),
    text: "",
  };
  return (
    <p class="verdict-line">
      <Info />
      <span>
        {told[card.runs]}{" "}
        {card.runs === "hand" && (
          <button type="button" class="quiet" onClick={() => typist.type([...card.path, "by_hand"], "false")}>
            {say("Let the game run it")}
          </button>
        )}
      </span>
    </p>
  );
}
