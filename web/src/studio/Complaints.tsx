import { say } from "../shared/say";
import { useStudio } from "./context";
import type { Complaint, Draft, Value } from "./shapes";

export function Complaints({ of, located }: { of: Complaint[]; located?: boolean }) {
  return (
    <ul class="complaints">
      {of.map(({ message, hint, where }, n) => (
        <li key={n}>
          {located && where && <b>{where}: </b>}
          {message} {hint && <span class="faint">{hint}</span>}
        </li>
      ))}
    </ul>
  );
}

export function spelt(value: Value | null | undefined): string {
  return typeof value === "string"
    ? value
    : Object.values(value ?? {})
        .map(spelt)
        .join(", ");
}

/** Why what was typed is not in the game, and the ways on from there. */
export function DraftNote({ draft, saved }: { draft: Draft | undefined; saved: Value | undefined }) {
  const { act } = useStudio();
  if (!draft || draft.state === "new") return null;
  const resolve = (keep: boolean) => () => act({ type: "resolve", path: draft.path, keep });
  const value = spelt(saved) || "–";
  return (
    <div class="draft-note" data-draft={draft.state}>
      <Complaints of={draft.complaints} />
      <p>
        {draft.state === "clash"
          ? say("Meanwhile the file was changed outside the studio, to: {value}", { value })
          : say("Kept as a draft. The game still has: {value}", { value })}
      </p>
      <div class="buttons">
        {draft.state === "clash" && (
          <button type="button" class="plain" onClick={resolve(true)}>
            {say("Use mine")}
          </button>
        )}
        <button type="button" class="plain" onClick={resolve(false)}>
          {say("Throw the draft away")}
        </button>
      </div>
    </div>
  );
}
