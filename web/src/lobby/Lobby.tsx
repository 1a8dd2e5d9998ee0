// The host's page: a new table, and those that there are.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LobbyState, Recent, ShelfGame } from "../protocol";
import { Dialog } from "../shared/Dialog";
import { Icon } from "../shared/Icon";
import { Notices, useAnswer, useToast } from "../shared/Notices";
import { Segments, ThemeChoice } from "../shared/Segments";
import { languageName, say, speak } from "../shared/say";
import { useStored } from "../shared/stored";
import { socketTo } from "../transport/socket";
import { type Request, useTransport } from "../transport/transport";
import { NewTable } from "./NewTable";
import { nearby, Seats } from "./Seats";

const RECENT_TABLES = 12;

function when(seconds: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(seconds * 1000).toLocaleString(document.documentElement.lang, style);
}

export function Lobby() {
  const [language, setLanguage] = useStored("language");
  const transport = useMemo(() => socketTo<LobbyState>(location.pathname, language || undefined), [language]);
  const { state, status, ask } = useTransport(transport);
  const [toast, tell] = useToast();
  const [picked, pick] = useState<ShelfGame | "own" | null>(null);
  const [opened, open] = useState("");
  const [started, start] = useState("");
  const [showsAll, showAll] = useState(false);
  const games = useAnswer<ShelfGame[]>(ask, status.online ? { type: "games" } : null, state?.language).answer;
  const saves = useAnswer<Recent[]>(
    ask,
    status.online ? { type: "saves" } : null,
    state?.tables.length,
  ).answer;
  // With nobody to send a link to, the host goes straight to the table.
  const links = state?.tables.find((each) => each.id === started)?.seats.flatMap((seat) => seat.link || []);
  useLayoutEffect(() => {
    if (links) start("");
    if (links?.length === 1 && links[0]) location.assign(nearby(links[0]));
  }, [links]);
  if (!state) return <Notices status={status} />;
  speak(state.language, state.messages);
  const table = state.tables.find((each) => each.id === opened);
  const resume = (request: Request) => ask<string>(request).then(open, (error: Error) => tell(error.message));
  return (
    <main class="lobby">
      <header>
        <h1>rulekit</h1>
        {state.languages.length > 1 && (
          <Segments
            label={say("Language")}
            value={state.language}
            values={state.languages.map((code) => [code, languageName(code)])}
            onChange={setLanguage}
          />
        )}
        <ThemeChoice />
      </header>
      <h2>{say("New table")}</h2>
      <div class="shelf">
        {games?.map((game) => (
          <button type="button" key={game.id} class="box" data-game={game.id} onClick={() => pick(game)}>
            <span class="lid">
              <b>{game.name}</b>
              <Icon name={game.emblem} />
            </span>
            <span>{game.about}</span>
            <small>
              {say("{range} players", {
                range: [...new Set([game.players.min, game.players.max])].join("–"),
              })}
            </small>
          </button>
        ))}
        <button type="button" class="box own-game" onClick={() => pick("own")}>
          <b>{say("A game of your own")}</b>
          <span>{say("From a folder on this computer.")}</span>
        </button>
      </div>
      <h2>{say("Go on with a table")}</h2>
      <div class="saved">
        {state.tables.slice(0, showsAll ? undefined : RECENT_TABLES).map((each) => (
          <button type="button" key={each.id} class="row" data-table={each.id} onClick={() => open(each.id)}>
            <b>{each.game}</b>
            <span>
              {each.seats
                .map((seat, n) =>
                  seat.link ? seat.name || say("Player {number}", { number: n + 1 }) : say("bot"),
                )
                .join(", ")}
            </span>
            {each.seats.some((seat) => seat.present) && <span class="tag here">{say("in play")}</span>}
            {each.over && <span class="tag">{say("Game over")}</span>}
            <small>{each.played ? when(each.played) : say("Its save has gone.")}</small>
          </button>
        ))}
        {!showsAll && state.tables.length > RECENT_TABLES && (
          <button type="button" class="plain" onClick={() => showAll(true)}>
            {say("Older tables")}
          </button>
        )}
        {saves?.map((save) => (
          <button
            type="button"
            key={save.path}
            class="row"
            title={save.path}
            onClick={() => resume({ type: "resume", path: save.path })}
          >
            <b>{save.game}</b>
            <span>{say("Turn {turn}", { turn: save.turn })}</span>
            <span class="tag">{say("no links yet")}</span>
            <small>{when(save.when)}</small>
          </button>
        ))}
        <form
          class="name-field"
          onSubmit={(event) => {
            event.preventDefault();
            resume({ type: "resume", path: new FormData(event.currentTarget).get("path") });
          }}
        >
          <input
            name="path"
            required
            maxLength={2000}
            aria-label={say("The path of a save")}
            placeholder={say("The path of a save")}
          />
          <button type="submit" class="plain">
            {say("Open")}
          </button>
        </form>
      </div>
      {picked && (
        <NewTable
          game={picked === "own" ? null : picked}
          kinds={state.seat_kinds}
          ask={ask}
          onClose={(id) => {
            pick(null);
            open(id ?? "");
            start(id ?? "");
          }}
        />
      )}
      {table && !picked && (
        <Dialog title={table.game} onClose={() => open("")} wide>
          <Seats table={table} lobby={state} ask={ask} removable />
        </Dialog>
      )}
      <Notices status={status} toast={toast} />
    </main>
  );
}
