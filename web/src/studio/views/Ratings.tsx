// How strong the bots found cards to be.
import { Square, ZoomIn } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../shared/say";
import { useStudio } from "../context";
import type { Card, Estimate, Judgement, Strength } from "../shapes";

export const signed = (value: number) =>
  value
    .toLocaleString("en", { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .replace("-", "−");

export function reach(estimates: (Estimate | null)[]): [number, number] {
  const ends = estimates.flatMap((each) => (each ? [each.value, each.low ?? 0, each.high ?? 0] : []));
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  return [least, most > least ? most : 1];
}

/** A dot for the value on a line for its likely range, over a band for what is usual. */
export function Whisker({
  of,
  usual,
  scale,
}: {
  of: Estimate;
  usual?: Estimate | null;
  scale: [number, number];
}) {
  const x = (value: number | null) => 2 + (96 * ((value ?? of.value) - scale[0])) / (scale[1] - scale[0]);
  return (
    <svg class="whisker" aria-hidden="true">
      {usual && <rect x={`${x(usual.low)}%`} width={`${x(usual.high) - x(usual.low)}%`} height="100%" />}
      <line class="zero" x1={`${x(0)}%`} x2={`${x(0)}%`} y2="100%" />
      <line x1={`${x(of.low)}%`} x2={`${x(of.high)}%`} y1="50%" y2="50%" />
      <circle cx={`${x(of.value)}%`} cy="50%" r="5" />
    </svg>
  );
}

function verdictOf({ verdict }: Strength) {
  return {
    weak: say("Weak"),
    typical: say("Typical"),
    strong: say("Strong"),
    unclear: say("Unclear"),
    blank: say("A blank to the bots"),
    untried: say("Could not be tried"),
    unused: say("The bots never used it"),
  }[verdict];
}

/** Its progress while it runs, and afterwards whatever qualifies the result. */
export function Progress({ of }: { of: Judgement }) {
  const { ask, files } = useStudio();
  if (!of.running) {
    const notes = [
      files.messages[of.trouble] ?? of.trouble,
      ...(of.result?.failures.map((problem) => say("A rule failed: {problem}", { problem })) ?? []),
      of.result?.stopped && say("Stopped early, so this is rougher."),
      !of.result && !of.trouble && say("Stopped before there was a result."),
      of.result && of.edition !== files.edition && say("You have made edits since."),
    ];
    return (
      <>
        {notes.map(
          (note, n) =>
            note && (
              <p key={n} class="caveat">
                {note}
              </p>
            ),
        )}
      </>
    );
  }
  return (
    <div class="running" data-running>
      <span>
        {of.on_original
          ? say("The bots are trying the original…")
          : of.sampling
            ? say("The bots are warming up…")
            : say("The bots are playing: {done} of {total}", { done: of.done, total: of.total })}
      </span>
      {of.total ? <progress value={of.done} max={of.total} /> : <progress key="unknown" />}
      <button type="button" class="plain" data-stop onClick={() => ask({ type: "stop" }).catch(() => {})}>
        <Square /> {say("Stop")}
      </button>
    </div>
  );
}

/** A first rating is quick, and may leave the verdict open. */
export function LookCloser({ of }: { of: Judgement }) {
  const { act } = useStudio();
  const isOpen = of.result?.strengths.some((it) => it.asked && [it.verdict, it.shift].includes("unclear"));
  if (of.running || of.closely || !isOpen) return null;
  const request = { type: "judge", how: "rate", cards: of.cards, players: of.players, closely: true };
  return (
    <button type="button" class="quiet" data-closely onClick={() => act(request)}>
      <ZoomIn /> {say("Look more closely, which takes six times as long")}
    </button>
  );
}

function BeforeAndNow({ of, before }: { of: Strength; before: Estimate }) {
  const scale = reach([of.strength, of.usual, before]);
  const rows = [
    [say("Before your change"), before, "peer"],
    [say("Now"), of.strength, of.verdict],
  ] as const;
  const told = {
    "": "",
    stronger: say("Your change made it stronger."),
    weaker: say("Your change made it weaker."),
    unclear: say("The bots cannot tell it from the original."),
  };
  return (
    <>
      {rows.map(([name, strength, verdict]) => (
        <div key={name} class="then-and-now" data-mark={verdict}>
          <span>{name}</span> <b>{signed(100 * strength.value)}</b>
          <Whisker of={strength} usual={of.usual} scale={scale} />
        </div>
      ))}
      <b data-shift={of.shift}>{told[of.shift]}</b>
    </>
  );
}

export function CardRating({ card }: { card: Card }) {
  const { judgements, cards, go } = useStudio();
  const { rate } = judgements;
  const found = rate?.result?.strengths.find((each) => each.id === card.id && each.asked);
  const box = useRef<HTMLDivElement>(null);
  const wasRunning = useRef(rate?.running);
  useEffect(() => {
    if (rate?.running && !wasRunning.current) box.current?.scrollIntoView({ block: "nearest" });
    wasRunning.current = rate?.running;
  }, [rate?.running]);
  if (!rate || !(found || rate.cards.includes(card.id))) return null;
  const like = found?.verdict === "typical" && cards.get(found.like);
  return (
    <div class="card-rating" ref={box}>
      {found && (
        <div data-verdict={found.verdict}>
          <b>{verdictOf(found)}</b>
          {found.verdict !== "untried" && (
            <>
              {found.before ? (
                <BeforeAndNow of={found} before={found.before} />
              ) : (
                <Whisker
                  of={found.strength}
                  usual={found.usual}
                  scale={reach([found.strength, found.usual])}
                />
              )}
              <p>
                {say("Holding it changes the chance of winning by {points} points.", {
                  points: signed(100 * found.strength.value),
                })}{" "}
                {found.usual &&
                  say("Cards like it give {points}.", { points: signed(100 * found.usual.value) })}{" "}
                {like && say("It is nearest to {name}.", { name: like.name })}
              </p>
              <button type="button" class="quiet" onClick={() => go("judge", card.id)}>
                {say("See it among the others")}
              </button>
            </>
          )}
        </div>
      )}
      <Progress of={rate} />
      {rate.cards.length === 1 && <LookCloser of={rate} />}
    </div>
  );
}

export function Ranking({ strengths }: { strengths: Strength[] }) {
  const { cards, go } = useStudio();
  const tried = strengths.filter((each) => each.verdict !== "untried");
  const scale = reach(tried.flatMap((each) => [each.strength, each.usual, each.before]));
  return (
    <>
      <table class="findings">
        <tbody>
          {strengths.map((each) => (
            <tr key={each.id} data-verdict={each.asked ? each.verdict : "peer"}>
              <th>
                <button type="button" onClick={() => go("cards", each.id)}>
                  {cards.get(each.id)?.name ?? each.id}
                </button>
              </th>
              <td class="figure">
                {each.before && (
                  <span class="faint" title={say("Before your change")}>
                    {signed(100 * each.before.value)} →{" "}
                  </span>
                )}
                {each.verdict !== "untried" && signed(100 * each.strength.value)}
              </td>
              <td class="plot">
                {each.verdict !== "untried" && (
                  <Whisker of={each.strength} usual={each.usual} scale={scale} />
                )}
              </td>
              <td>{each.asked && <b>{verdictOf(each)}</b>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="faint">
        {say(
          "The dot is how many percentage points a card adds to the chance of winning, and the line is its likely range. The band is what is typical.",
        )}
      </p>
    </>
  );
}
