// The table at which a card is tried, which follows the edits.
import { CircleCheck, Dices, PenLine, Settings2, TriangleAlert, UserPlus } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Seats } from "../../lobby/Seats";
import type { Frame } from "../../protocol";
import { Dialog } from "../../shared/Dialog";
import { say } from "../../shared/say";
import { Table } from "../../table/Table";
import { socketTo } from "../../transport/socket";
import { Control } from "../Cell";
import { spelt } from "../Complaints";
import { useStudio } from "../context";
import type { Choices, Dial, Tryout, Value } from "../shapes";

interface Wish {
  card: string;
  players: number | null;
  options: Record<string, string>;
  sandbox: boolean;
}

let last: Wish = { card: "", players: null, options: {}, sandbox: false };

/** Deals as the last time, but for what is given. */
export function useDeal() {
  const { act, go, cards } = useStudio();
  return async (change: Partial<Wish>) => {
    const wish = { ...last, ...change };
    const isDealt = await act({ type: "deal", ...wish, card: cards.has(wish.card) ? wish.card : "" });
    if (isDealt) {
      last = wish;
      go("table");
    }
    return isDealt;
  };
}

export function playerCounts(dials: Dial[]): [Choices, string] {
  const { min, max, default: usual } = (dials[0]?.value ?? {}) as Record<string, Value>;
  const counts = Array.from({ length: Number(max) - Number(min) + 1 }, (_, n) => `${Number(min) + n}`);
  return [counts.map((count) => [count, count]), spelt(usual)];
}

export function TryIt() {
  const { tryout, files, cards, picked, go } = useStudio();
  const [dialog, open] = useState<"" | "deal" | "invite">("");
  const deal = useDeal();
  const secret = tryout?.table.seats[0]?.link?.split("/").pop();
  const transport = useMemo(
    () => socketTo<Frame>(`../t/${secret}`, files.language),
    [secret, files.language],
  );
  if (!tryout) {
    return (
      <main class="empty-view">
        <h2>{say("Play the game as you have it now")}</h2>
        <div class="slab">
          <DealForm />
        </div>
      </main>
    );
  }
  const card = cards.get(tryout.card);
  const isUnfit = tryout.news.of === "unfit";
  return (
    <div class="try-view">
      <div class="strip" data-news={tryout.news.of}>
        <p role="status">
          {isUnfit ? <TriangleAlert /> : <CircleCheck />} {news(tryout, card?.name ?? "", files.messages)}
        </p>
        {card && !picked && (
          <button type="button" class="plain" data-edit onClick={() => go("table", card.id)}>
            <PenLine /> {say("Edit {name}", { name: card.name })}
          </button>
        )}
        <button
          type="button"
          class={isUnfit ? "primary" : "plain"}
          data-deal
          onClick={() => deal({ card: tryout.card })}
        >
          <Dices /> {say("Deal again")}
        </button>
        <button type="button" class="plain" title={say("Players and options")} onClick={() => open("deal")}>
          <Settings2 /> <span>{say("Players and options")}</span>
        </button>
        <button type="button" class="plain" title={say("Invite friends")} onClick={() => open("invite")}>
          <UserPlus /> <span>{say("Invite friends")}</span>
        </button>
      </div>
      <Table key={secret} transport={transport} />
      {dialog === "deal" && (
        <Dialog title={say("Players and options")} onClose={() => open("")}>
          <DealForm onDone={() => open("")} />
        </Dialog>
      )}
      {dialog === "invite" && <Invitation tryout={tryout} onClose={() => open("")} />}
    </div>
  );
}

function news({ news: { of, detail } }: Tryout, card: string, messages: Record<string, string>) {
  if (of === "applied")
    return say("Your edit is in this game. A change to the setup shows at the next deal.");
  if (of === "began_again")
    return say("Your edit is in this game. The step that was under way begins again.");
  if (of === "unfit") return `${say("Your edit needs a new deal.")} ${messages[detail] ?? detail}`;
  if (!card) return say("Whatever you edit applies to this game at once.");
  if (of === "not_dealt")
    return say("I found no way to give you {card}, so this is an ordinary deal.", { card });
  return detail
    ? say("You will find {card} here: {zone}", { card, zone: detail })
    : say("You have {card}.", { card });
}

function DealForm({ onDone }: { onDone?(): void }) {
  const { files, tryout } = useStudio();
  const { cards, dials } = files.catalogue;
  const [wish, setWish] = useState({ ...last, card: tryout?.card ?? last.card });
  const deal = useDeal();
  const [counts, usual] = playerCounts(dials);
  const held = cards
    .filter((card) => card.cells.copies !== "0")
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const row = (label: string, control: Omit<Parameters<typeof Control>[0], "label">) => (
    <div key={label} class="setting" data-sort={control.sort}>
      <b>{label}</b>
      <Control label={label} {...control} />
    </div>
  );
  return (
    <div class="stack">
      <div class="settings">
        {held.length > 0 &&
          row(say("Start with this card"), {
            ...{
              sort: "text",
              value: wish.card,
              onChange: (card) => setWish({ ...wish, card: spelt(card) }),
            },
            choices: [["", say("none")], ...held.map((card): Choices[0] => [card.id, card.name])],
          })}
        {row(say("Players"), {
          ...{ sort: "number", choices: counts, value: `${wish.players ?? usual}` },
          onChange: (count) => setWish({ ...wish, players: Number(count) }),
        })}
        {dials
          .filter((dial) => dial.path[0] === "options")
          .map(({ path: [, id = ""], label, choices, value }) => {
            const { default: start = "", min } = value as Record<string, Value>;
            return row(label, {
              ...{ choices, value: wish.options[id] ?? start },
              sort: choices.length || min ? "number" : "truth",
              onChange: (chosen) => setWish({ ...wish, options: { ...wish.options, [id]: spelt(chosen) } }),
            });
          })}
      </div>
      <label class="tick">
        <input
          type="checkbox"
          checked={wish.sandbox}
          onChange={() => setWish({ ...wish, sandbox: !wish.sandbox })}
        />
        <span>
          <b>{say("Sandbox")}</b>{" "}
          <small class="faint">{say("Every seat sees and can change everything.")}</small>
        </span>
      </label>
      <button
        type="button"
        class="primary"
        data-deal
        onClick={() => {
          onDone?.();
          deal(wish);
        }}
      >
        <Dices /> {say("Deal")}
      </button>
    </div>
  );
}

function Invitation({ tryout, onClose }: { tryout: Tryout; onClose(): void }) {
  const { ask } = useStudio();
  const [refusal, setRefusal] = useState("");
  return (
    <Dialog title={say("Invite friends")} onClose={onClose} wide>
      <p>
        {say("Give a seat to a person, and send them its link. It opens this table, and never the studio.")}
      </p>
      {tryout.is_open ? (
        <Seats table={tryout.table} lobby={{ seat_kinds: tryout.seat_kinds, is_local: false }} ask={ask} />
      ) : (
        <button
          type="button"
          class="primary"
          data-invite
          onClick={() => ask({ type: "invite" }).catch((error: Error) => setRefusal(error.message))}
        >
          {say("Let my network reach the table")}
        </button>
      )}
      <pre role="alert">{refusal}</pre>
    </Dialog>
  );
}
