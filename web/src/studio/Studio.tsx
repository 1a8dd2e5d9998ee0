// The studio: one window in which to write, try, judge and print cards. It knows no game and no rule.
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import { Notices, useToast } from "../shared/Notices";
import { say, speak } from "../shared/say";
import { useStored } from "../shared/stored";
import { socketTo } from "../transport/socket";
import { type Ask, type Request, type Status, useTransport } from "../transport/transport";
import { Complaints } from "./Complaints";
import { CardEditor } from "./cards/CardEditor";
import { Cards } from "./cards/Cards";
import { Context, linkTo, type StudioContext, type View } from "./context";
import { Masthead } from "./Masthead";
import type { StudioState } from "./shapes";
import { keyOf, Typist } from "./typist";
import { Changes } from "./views/Changes";
import { Judge } from "./views/Judge";
import { Printing } from "./views/Printing";
import { Setup } from "./views/Setup";
import { TryIt } from "./views/TryIt";

const VIEWS = { cards: Cards, setup: Setup, table: TryIt, judge: Judge, changes: Changes, print: Printing };

export function Studio() {
  const [chosen, choose] = useStored("language");
  const transport = useMemo(
    () => socketTo<StudioState>(location.pathname, chosen ? `!${chosen}` : undefined),
    [chosen],
  );
  const { state, status, ask } = useTransport(transport);
  if (!state) return <Notices status={status} />;
  speak(state.files.language, state.files.messages);
  return <Opened {...{ state, status, ask }} onLanguage={choose} />;
}

/** The address holds the view and the card, so that a reload and the Back button keep the place. */
function usePlace() {
  const read = () => new URLSearchParams(location.hash.slice(1));
  const [place, setPlace] = useState(read);
  useEffect(() => {
    const follow = () => setPlace(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const view = place.get("view") ?? "";
  return {
    view: (Object.hasOwn(VIEWS, view) ? view : "cards") as View,
    card: place.get("card") ?? "",
    go(view: View, card = "") {
      location.hash = new URLSearchParams(card ? { view, card } : { view }).toString();
      setPlace(read());
    },
  };
}

function Opened(props: { state: StudioState; status: Status; ask: Ask; onLanguage(code: string): void }) {
  const { state, status, ask } = props;
  const { files } = state;
  const [toast, tell] = useToast();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [waits, wait] = useReducer((count: number, more: number) => count + more, 0);
  const typist = useMemo(() => new Typist(ask, () => redraw(0)), [ask]);
  const cards = useMemo(
    () => new Map(files.catalogue.cards.map((each) => [each.id, each])),
    [files.catalogue],
  );
  const drafts = useMemo(() => new Map(files.drafts.map((each) => [keyOf(each.path), each])), [files.drafts]);
  const { view, card, go } = usePlace();

  async function attempt<Answer>(work: () => Promise<Answer>, onRefusal = tell) {
    tell("");
    wait(1);
    try {
      await typist.caughtUp();
      return await work();
    } catch (error) {
      onRefusal((error as Error).message);
    } finally {
      wait(-1);
    }
  }

  const studio: StudioContext = {
    ...{ ...state, online: status.online, ask, typist, cards, drafts, picked: cards.get(card), go, tell },
    act: <Answer,>(request: Request) => attempt(() => ask<Answer>(request)),
    upload: (what, file, card = "", onRefusal = tell) =>
      attempt(async () => {
        const sent = fetch(linkTo(files, what, { file: file.name, card }), { method: "POST", body: file });
        const reply = await (
          await sent.catch(() => Promise.reject(Error(say("The connection was lost."))))
        ).json();
        if (reply.refusal) throw new Error(reply.refusal);
        return reply.answer ?? true;
      }, onRefusal),
  };

  useEffect(() => {
    if (view !== "table") document.title = `${files.game} · ${say("Studio")}`;
  });
  useEffect(() => {
    const warn = (event: Event) => typist.isBehind && event.preventDefault();
    // A picture that is dropped beside its card must not take the page's place.
    const stay = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const listening = new AbortController();
    addEventListener("beforeunload", warn, listening);
    addEventListener("dragover", stay, listening);
    addEventListener("drop", stay, listening);
    return () => listening.abort();
  }, [typist]);

  const Shown = VIEWS[view];
  return (
    <Context.Provider value={studio}>
      <div class="studio" data-view={view} data-edition={files.edition} aria-busy={waits > 0}>
        <Masthead view={view} onLanguage={props.onLanguage} />
        {files.trouble.length > 0 && (
          <div class="broken" data-trouble>
            <b>
              {say("The files have a problem. Until it is mended, what you type here is kept as a draft.")}
            </b>
            <Complaints of={files.trouble} located />
          </div>
        )}
        <div class="bench">
          <Shown />
          {studio.picked && (view === "cards" || view === "table") && (
            <CardEditor key={card} card={studio.picked} view={view} />
          )}
        </div>
      </div>
      <Notices status={status} trouble={typist.refusal} toast={toast} />
    </Context.Provider>
  );
}
