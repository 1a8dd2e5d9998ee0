// Positions arrive as fast as bots choose. They are shown one at a time, at the player's pace.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Frame, Play } from "../protocol";
import { stored } from "../shared/stored";

/** Milliseconds for a step with one line to read. */
const PACES = { slow: 1500, normal: 650, fast: 300, instant: 0 };
/** With more steps than this to come, each gets less time. */
const LONG_QUEUE = 20;

export function usePlayback() {
  const [shown, setShown] = useState<{ play: Play; behind: boolean } | null>(null);
  const reel = useRef({ queue: [] as Play[], last: null as Play | null, until: 0, timer: 0 }).current;

  const advance = useCallback(() => {
    clearTimeout(reel.timer);
    while (reel.queue.length && (performance.now() >= reel.until || document.hidden)) {
      const play = reel.queue.shift() as Play;
      const lines = play.log.length - (reel.last?.log.length ?? Infinity);
      const reading = lines > 0 ? Math.min(0.75 + lines / 4, 2.5) : 0;
      const hurry = Math.min(1, LONG_QUEUE / (reel.queue.length + 1));
      reel.until = performance.now() + (PACES[stored("pace")] ?? 0) * reading * hurry;
      reel.last = play;
    }
    if (reel.queue.length) reel.timer = setTimeout(advance, reel.until - performance.now());
    if (reel.last) setShown({ play: reel.last, behind: reel.queue.length > 0 });
  }, [reel]);

  const skip = useCallback(() => {
    [reel.queue, reel.until] = [reel.queue.slice(-1), 0];
    advance();
  }, [reel, advance]);

  const onFrame = useCallback(
    ({ play }: Frame, fresh: boolean) => {
      const latest = reel.queue.at(-1) ?? reel.last;
      if (fresh) [reel.queue, reel.last, reel.until] = [[play], null, 0];
      else if (latest?.decision !== play.decision) reel.queue.push(play);
      else if (reel.queue.length) reel.queue[reel.queue.length - 1] = play;
      else reel.last = play;
      // A player's own move shows at once.
      if (reel.last?.menu) reel.until = 0;
      advance();
    },
    [reel, advance],
  );

  useEffect(() => () => clearTimeout(reel.timer), [reel]);
  return { shown, onFrame, skip };
}
