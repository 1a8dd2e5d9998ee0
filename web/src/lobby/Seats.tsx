// One table's seats, for the host: each one's link, and who plays it.
import { Check, Copy, ExternalLink, QrCode } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import type { ListedTable, LobbyState } from "../protocol";
import { say } from "../shared/say";
import type { Ask, Request } from "../transport/transport";

interface Props {
  table: ListedTable;
  lobby: Pick<LobbyState, "seat_kinds" | "is_local">;
  ask: Ask;
  removable?: boolean;
}

export function Seats({ table, lobby, ask, removable }: Props) {
  const [refusal, setRefusal] = useState("");
  const [removing, setRemoving] = useState(false);
  const send = (request: Request) =>
    ask({ ...request, table: table.id }).then(
      () => setRefusal(""),
      (error: Error) => setRefusal(error.message),
    );
  return (
    <>
      <ul class="seats">
        {table.seats.map(({ name, kind, present, link }, seat) => (
          <li key={seat}>
            <span class="who">
              <b>{name || say("Player {number}", { number: seat + 1 })}</b>
              {link && (
                <span class={present ? "tag here" : "tag"}>{present ? say("here") : say("away")}</span>
              )}
            </span>
            <KindChoice
              seat={seat}
              kind={kind}
              kinds={lobby.seat_kinds}
              onChange={(next) => send({ type: "seat", seat, kind: next })}
            />
            {link && <Link link={link} />}
          </li>
        ))}
        <li>
          <b class="who">{say("Watchers")}</b>
          <small class="faint">{say("They see only what is public.")}</small>
          <Link link={table.watch_link} />
        </li>
      </ul>
      {lobby.is_local && (
        <p class="faint">
          {say("Only this computer can open these links. For your network, add --host 0.0.0.0.")}
        </p>
      )}
      <pre role="alert">{refusal}</pre>
      {removable && (
        <div class="buttons end">
          {removing && <span>{say("Its links will stop working. Its save stays.")}</span>}
          <button
            type="button"
            class={removing ? "primary" : "plain"}
            data-confirm={removing || undefined}
            onClick={() => (removing ? send({ type: "remove" }) : setRemoving(true))}
          >
            {say("Remove this table")}
          </button>
        </div>
      )}
    </>
  );
}

export function KindChoice(props: {
  seat: number;
  kind: string;
  kinds: string[];
  named?: boolean;
  onChange(kind: string): void;
}) {
  const names: Record<string, string> = {
    human: say("A person"),
    smart: say("Smart bot"),
    random: say("Random bot"),
  };
  const player = say("Player {number}", { number: props.seat + 1 });
  return (
    <label class="field">
      <span class={props.named ? "" : "unseen"}>{player}</span>
      <select value={props.kind} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.kinds.map((kind) => (
          <option key={kind} value={kind}>
            {names[kind] ?? kind}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The link by way of this page's own address, which the host's browser is sure to reach. */
export function nearby(link: string): string {
  return `../${link.split("/").slice(-2).join("/")}`;
}

function Link({ link }: { link: string }) {
  const [copied, setCopied] = useState(false);
  const [showsCode, showCode] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  async function copy() {
    input.current?.select();
    // A page on a home network has no HTTPS, and so no `navigator.clipboard`.
    setCopied(document.execCommand("copy"));
    setTimeout(() => setCopied(false), 2000);
  }
  return (
    <div class="link">
      <input
        ref={input}
        readOnly
        value={link}
        aria-label={say("Link")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="plain" onClick={copy}>
        {copied ? <Check /> : <Copy />} {copied ? say("Copied") : say("Copy")}
      </button>
      <button type="button" class="plain" aria-expanded={showsCode} onClick={() => showCode(!showsCode)}>
        <QrCode /> {say("QR code")}
      </button>
      <a class="plain" href={nearby(link)} target="_blank" rel="noreferrer">
        <ExternalLink /> {say("Open")}
      </a>
      {showsCode && <Code link={link} />}
    </div>
  );
}

function Code({ link }: { link: string }) {
  const { data, size } = encode(link, { border: 4, ecc: "M" });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <div class="qr">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say("QR code")}>
        <path d={dots.join("")} />
      </svg>
    </div>
  );
}
