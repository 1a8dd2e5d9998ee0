import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { say } from "../../shared/say";
import type { Request } from "../../transport/transport";
import { useTable } from "../context";

/** A line of the rule language, to work out or to run. */
export function SandboxDialog() {
  const { frame, ask, open } = useTable();
  const [code, setCode] = useState("");
  const [told, setTold] = useState("");
  function attempt(request: Request) {
    ask<string | boolean>(request).then(
      (answer) =>
        setTold(
          typeof answer === "string" ? answer : answer ? say("Done.") : say("That is not an option now."),
        ),
      (error: Error) => setTold(error.message),
    );
  }
  return (
    <Dialog title={say("Sandbox")} onClose={() => open(null)}>
      <p class="faint">{say("Write a value or a statement of the rule language. To move a card, tap it.")}</p>
      <textarea
        class="code"
        aria-label={say("Sandbox")}
        spellcheck={false}
        maxLength={2000}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <div class="buttons end">
        <button
          type="button"
          class="plain"
          disabled={!code}
          onClick={() => attempt({ type: "look", at: "show", of: code })}
        >
          {say("Show")}
        </button>
        <button
          type="button"
          class="primary"
          disabled={!code}
          onClick={() => attempt({ type: "edit", code, decision: frame.play.decision })}
        >
          {say("Run")}
        </button>
      </div>
      <pre role="status">{told}</pre>
    </Dialog>
  );
}
