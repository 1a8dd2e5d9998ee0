import { useState } from "preact/hooks";
import type { Setting, Setup, ShelfGame } from "../protocol";
import { Dialog } from "../shared/Dialog";
import { useAnswer } from "../shared/Notices";
import { Segments } from "../shared/Segments";
import { say } from "../shared/say";
import type { Ask } from "../transport/transport";
import { KindChoice } from "./Seats";

type Value = Setting["default"];

const MOST_SEGMENTS = 8;

interface Props {
  /** Null for one that the host gives the path of. */
  game: ShelfGame | null;
  kinds: string[];
  ask: Ask;
  onClose(table?: string): void;
}

export function NewTable({ game, kinds, ask, onClose }: Props) {
  const [path, setPath] = useState("");
  const [bundled, setBundled] = useState<string[]>([]);
  const [ownMods, setOwnMods] = useState("");
  const [drafts, setDrafts] = useState(false);
  const [sandbox, setSandbox] = useState(false);
  const [wanted, setWanted] = useState<number | null>(null);
  const [seated, setSeated] = useState<Record<number, string>>({ 0: "human" });
  const [chosen, setChosen] = useState<Record<string, Value>>({});
  const [{ busy, refusal }, setOutcome] = useState({ busy: false, refusal: "" });

  const source = {
    game: game?.id ?? path,
    mods: [...bundled, ...ownMods.split("\n").filter((line) => line.trim())],
    drafts,
  };
  const described = useAnswer<Setup>(ask, source.game ? { type: "describe", ...source } : null);
  const setup = described.answer;
  const players = setup?.players ?? game?.players;
  const count = players ? Math.min(Math.max(wanted ?? players.default, players.min), players.max) : 0;
  const seats = Array.from({ length: count }, (_, n) => seated[n] ?? kinds.at(-1) ?? "");

  function start() {
    const options = Object.fromEntries(
      setup?.settings.map(({ id, default: usual }) => [id, chosen[id] ?? usual]) ?? [],
    );
    setOutcome({ busy: true, refusal: "" });
    ask<string>({ type: "create", ...source, seats, options, sandbox }).then(onClose, (error: Error) =>
      setOutcome({ busy: false, refusal: error.message }),
    );
  }

  return (
    <Dialog title={game?.name ?? setup?.name ?? say("A game of your own")} onClose={() => onClose()}>
      {game ? (
        <p class="faint">{game.about}</p>
      ) : (
        <label class="field">
          {say("The game's folder")}
          <input maxLength={2000} onChange={(event) => setPath(event.currentTarget.value)} />
        </label>
      )}
      {players && (
        <NumberChoice
          label={say("Players")}
          min={players.min}
          max={players.max}
          value={count}
          onChange={setWanted}
        />
      )}
      <div class="new-seats">
        {seats.map((kind, seat) => (
          <KindChoice
            key={seat}
            named
            seat={seat}
            kind={kind}
            kinds={kinds}
            onChange={(next) => setSeated({ ...seated, [seat]: next })}
          />
        ))}
      </div>
      {setup?.settings.map((setting) => (
        <SettingField
          key={setting.id}
          setting={setting}
          value={chosen[setting.id] ?? setting.default}
          onChange={(value) => setChosen({ ...chosen, [setting.id]: value })}
        />
      ))}
      {!!game?.mods.length && (
        <fieldset>
          <legend>{say("Mods")}</legend>
          {game.mods.map(({ id, name, about }) => (
            <Tick
              key={id}
              name={name}
              about={about}
              on={bundled.includes(id)}
              set={(on) => setBundled(on ? [...bundled, id] : bundled.filter((each) => each !== id))}
            />
          ))}
        </fieldset>
      )}
      <details>
        <summary>{say("For designers")}</summary>
        <label class="field">
          {say("Your own mods or sheets: one path on each line")}
          <textarea
            class="code"
            maxLength={8000}
            onChange={(event) => setOwnMods(event.currentTarget.value)}
          />
        </label>
        <Tick
          name={say("Drafts")}
          about={say("A text that cannot be read is carried out by hand.")}
          on={drafts}
          set={setDrafts}
        />
        <Tick
          name={say("Sandbox")}
          about={say("Every seat sees and can change everything.")}
          on={sandbox}
          set={setSandbox}
        />
      </details>
      <pre role="alert">{refusal || described.refusal || setup?.notices.join("\n")}</pre>
      <div class="buttons end">
        <button type="button" class="primary" disabled={busy || !setup || described.pending} onClick={start}>
          {busy || (source.game && described.pending) ? say("Loading…") : say("Start the table")}
        </button>
      </div>
    </Dialog>
  );
}

function SettingField({
  setting,
  value,
  onChange,
}: {
  setting: Setting;
  value: Value;
  onChange(value: Value): void;
}) {
  const { name, about, values, min, max } = setting;
  if (typeof value === "boolean") return <Tick name={name} about={about} on={value} set={onChange} />;
  return (
    <div>
      {values.length ? (
        <Segments label={name} value={value} values={values} onChange={onChange} />
      ) : (
        <NumberChoice label={name} min={min} max={max} value={Number(value)} onChange={onChange} />
      )}
      <small class="faint">{about}</small>
    </div>
  );
}

function NumberChoice(props: {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}) {
  const { label, min, max, value, onChange } = props;
  if (max - min < MOST_SEGMENTS) {
    return (
      <Segments
        {...props}
        values={Array.from({ length: max - min + 1 }, (_, n) => [min + n, `${min + n}`])}
      />
    );
  }
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={value}
        onChange={(event) => onChange(Math.round(event.currentTarget.valueAsNumber) || min)}
      />
    </label>
  );
}

function Tick({
  name,
  about,
  on,
  set,
}: {
  name: string;
  about: string;
  on: boolean;
  set(on: boolean): void;
}) {
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={() => set(!on)} />
      <span>
        <b>{name}</b> <small class="faint">{about}</small>
      </span>
    </label>
  );
}
