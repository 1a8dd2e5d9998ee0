// The end of a game, and the way back through it.
import {
  ChevronLeft,
  ChevronRight,
  Flag,
  History,
  Pause,
  Play as PlayIcon,
  RotateCcw,
  Trophy,
  X,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Play, ReplayStep } from "../../protocol";
import { listed, say } from "../../shared/say";
import type { Ask } from "../../transport/transport";
import { useTable } from "../context";
import { Dice } from "../things/Dice";
import { Disc } from "../things/Piece";

const STEP_TIME = 700;
/** While the slider is dragged, no more often than this. */
const ASKING_TIME = 60;

export function Result({ onReplay }: { onReplay(): void }) {
  const { play, frame, ready, send } = useTable();
  const { outcome, seats } = play.scene;
  const { people } = frame.party;
  if (!outcome) return null;
  const me = people[frame.own.seat ?? -1];
  const nameAt = (seat: number) => people[seat]?.name || seats[seat]?.look.name || "";
  const won = outcome.winners.includes(frame.own.seat ?? -1);
  const headline = !outcome.winners.length
    ? say("Game over")
    : won && outcome.winners.length === 1
      ? say("You win!")
      : say("Victory: {who}", { who: listed(outcome.winners.map(nameAt)) });
  const eager = people.flatMap((person, seat) => (person.wants_rematch ? [nameAt(seat)] : []));
  const isScored = outcome.scores.some((score, seat) => score !== Number(outcome.winners.includes(seat)));
  return (
    <div class="result" data-result={outcome.winners.join(" ")} role="status">
      <h2>
        {outcome.winners.length ? <Trophy /> : <Flag />} {headline}
      </h2>
      <p>{play.verdict}</p>
      {isScored && (
        <ul class="scores">
          {seats.map(({ look }, seat) => (
            <li key={look.id} class={outcome.winners.includes(seat) ? "won" : ""}>
              <Disc look={look} /> {nameAt(seat)} <b>{outcome.scores[seat]}</b>
            </li>
          ))}
        </ul>
      )}
      <div class="buttons">
        {me && !me.bot && (
          <button type="button" class="primary" disabled={!ready} onClick={() => send({ type: "rematch" })}>
            <RotateCcw /> {say("Rematch")}
          </button>
        )}
        <button type="button" class="plain" onClick={onReplay}>
          <History /> {say("Replay")}
        </button>
        {eager.length > 0 && (
          <span class="faint">{say("Ready for a rematch: {who}", { who: listed(eager) })}</span>
        )}
      </div>
    </div>
  );
}

/** `play` is null unless the game is being replayed. A rematch ends that. */
export function useReplay(ask: Ask, latest: Play, tell: (text: string) => void) {
  const [step, go] = useState<number | null>(null);
  const [got, setGot] = useState<ReplayStep | null>(null);
  const isOver = !!latest.scene.outcome;
  useEffect(() => {
    if (step === null || !isOver) {
      go(null);
      return setGot(null);
    }
    const timer = setTimeout(() => {
      ask<ReplayStep>({ type: "replay", step }).then(setGot, (error: Error) => {
        tell(error.message);
        go(null);
      });
    }, ASKING_TIME);
    return () => clearTimeout(timer);
  }, [ask, tell, step, isOver]);
  return {
    play: isOver && step !== null && got ? got.play : null,
    step: step ?? 0,
    steps: got?.steps ?? 1,
    go,
  };
}

export function ReplayControls({
  replay: { play, step, steps, go },
}: {
  replay: ReturnType<typeof useReplay>;
}) {
  const [running, run] = useState(false);
  const isLast = step >= steps - 1;
  useEffect(() => {
    if (!running || isLast || play?.decision !== step) return;
    const timer = setTimeout(() => go(step + 1), play.log.length ? STEP_TIME : 0);
    return () => clearTimeout(timer);
  }, [running, isLast, play, step, go]);
  return (
    <div class="replay">
      <div class="prompt">
        <h2>{say("Replay: step {step} of {steps}", { step: (play?.decision ?? 0) + 1, steps })}</h2>
        {play?.roll && <Dice roll={play.roll} />}
        <button type="button" class="tool" aria-label={say("Close")} onClick={() => go(null)}>
          <X />
        </button>
      </div>
      <div class="buttons">
        <button
          type="button"
          class="plain"
          aria-label={say("Back")}
          disabled={!step}
          onClick={() => go(step - 1)}
        >
          <ChevronLeft />
        </button>
        <button
          type="button"
          class="primary"
          aria-label={running ? say("Pause") : say("Play")}
          onClick={() => run(!running)}
        >
          {running && !isLast ? <Pause /> : <PlayIcon />}
        </button>
        <button
          type="button"
          class="plain"
          aria-label={say("Next")}
          disabled={isLast}
          onClick={() => go(step + 1)}
        >
          <ChevronRight />
        </button>
        <input
          type="range"
          aria-label={say("Replay")}
          min={0}
          max={steps - 1}
          value={step}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="latest">
        {play?.log.slice(-3).map((line, n) => (
          <p key={`${line.event} ${n}`}>{line.text}</p>
        ))}
      </div>
    </div>
  );
}
