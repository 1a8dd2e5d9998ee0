// One table, as one seat or a watcher sees it. It knows no game and no rule.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Frame, MenuItem, Play } from "../protocol";
import { Notices, useToast } from "../shared/Notices";
import { say, speak } from "../shared/say";
import { type Ask, type Request, type Status, type Transport, useTransport } from "../transport/transport";
import { tickedThings, useComposing } from "./composing";
import { Context, nameOf, type Opened, offersIn, type TableContext } from "./context";
import { Dialogs } from "./dialogs/Dialogs";
import { useGlide } from "./glide";
import { Layout } from "./Layout";
import { Header } from "./panes/Header";
import { Options, Waiting } from "./panes/Options";
import { ReplayControls, Result, useReplay } from "./panes/Result";
import { usePlayback } from "./playback";
import { useTurnSignal } from "./signal";

export function Table({ transport }: { transport: Transport<Frame> }) {
  const { shown, onFrame, skip } = usePlayback();
  const { state, status, ask } = useTransport(transport, onFrame);
  if (!state || !shown) return <Notices status={status} />;
  speak(state.own.language, state.messages);
  return <Seated frame={state} latest={shown.play} behind={shown.behind} {...{ status, ask, skip }} />;
}

interface Props {
  frame: Frame;
  latest: Play;
  behind: boolean;
  status: Status;
  ask: Ask;
  skip(): void;
}

function Seated({ frame, latest, behind, status, ask, skip }: Props) {
  const [toast, tell] = useToast();
  const [opened, open] = useState<Opened | null>(null);
  const [pending, setPending] = useState(false);
  const [pointed, point] = useState<MenuItem | null>(null);
  const [hint, setHint] = useState({ decision: -1, option: "" });
  const replay = useReplay(ask, latest, tell);
  const { decision } = latest;
  const composing = useComposing(latest);
  const play = useMemo(
    () => replay.play ?? { ...latest, menu: behind ? null : composing.menu },
    [replay.play, behind, latest, composing.menu],
  );
  const offers = useMemo(() => offersIn(play), [play]);
  const dialog = opened && "decision" in opened && opened.decision !== decision ? null : opened;
  const ready = status.online && !behind && !pending;

  function send(request: Request) {
    setPending(true);
    tell("");
    ask({ ...request, decision })
      .catch((error: Error) => tell(error.message))
      .finally(() => setPending(false));
  }

  function take(items: MenuItem[]) {
    const [item] = items;
    if (!item || !ready) return;
    const form = play.forms.findIndex((each) => each.option === item.option);
    const request = { type: "choose", option: item.option };
    point(null);
    if (items.length > 1) open({ is: "choice", decision, items });
    else if (composing.step(item)) open(null);
    else if (form >= 0) open({ is: "form", decision, form });
    else if (item.warning) open({ is: "warning", decision, item, request });
    else {
      open(null);
      send(request);
    }
  }

  function askForHint() {
    tell(say("Thinking…"));
    ask<{ option: string; reason: string }>({ type: "hint" }).then(
      ({ option, reason }) => {
        const item = latest.menu?.items.find((each) => each.option === option);
        setHint({ decision, option });
        const choice = item && say("A bot in your place would choose: {choice}", { choice: nameOf(item) });
        tell(choice ? `${choice}. ${reason}` : "");
      },
      (error: Error) => tell(error.message),
    );
  }

  // Where a card has led straight to a form's first question, the form opens by itself.
  const begun = play.menu ? play.forms.findIndex((form) => !form.option) : -1;
  useLayoutEffect(() => {
    if (begun >= 0) open({ is: "form", decision, form: begun });
  }, [begun, decision]);
  useGlide(play.scene);
  useTurnSignal(play.scene.game, Boolean(frame.play.menu));

  const aimed = play.menu?.items.find((item) => item.option === pointed?.option);
  const table: TableContext = {
    ...{ frame, play, ready, offers, ask, send, take, point, open, aimed, composing },
    ticked: tickedThings(composing.ticks, offers),
    offering: ready && !dialog,
    lights: new Set(aimed ? [aimed.subject?.id ?? "", ...(play.previews[aimed.option]?.lights ?? [])] : []),
    hinted: hint.decision === decision ? hint.option : "",
  };
  return (
    <Context.Provider value={table}>
      <div class="table" data-decision={decision}>
        <Header onHint={askForHint} />
        <Layout>
          {replay.play ? (
            <ReplayControls replay={replay} />
          ) : play.menu ? (
            <Options menu={play.menu} />
          ) : play.scene.outcome && !behind ? (
            <Result onReplay={() => replay.go(0)} />
          ) : (
            <Waiting onSkip={behind ? skip : null} />
          )}
        </Layout>
      </div>
      {dialog && <Dialogs opened={dialog} />}
      <Notices status={status} trouble={frame.party.trouble} toast={toast} />
    </Context.Provider>
  );
}
