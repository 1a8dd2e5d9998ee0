import { Check, TriangleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Id } from "../../protocol";
import { Dialog } from "../../shared/Dialog";
import { Icon } from "../../shared/Icon";
import { say } from "../../shared/say";
import { nameOf, useTable } from "../context";
import { isCrossedOut } from "../panes/Notebook";
import { Disc } from "../things/Piece";

/** Several questions of one action at once. Nothing is sent until all are answered and confirmed. */
export function FormDialog({ index }: { index: number }) {
  const { play, frame, ready, open, send } = useTable();
  const [answers, setAnswers] = useState<Record<number, Id>>({});
  const form = play.forms[index];
  if (!form) return null;
  const item = play.menu?.items.find((each) => each.option === form.option);
  const given = form.parts.map((_, n) => answers[n]);
  const complete = !given.includes(undefined);
  const caution = [item?.about, item?.warning].filter(Boolean).join(" ");
  return (
    <Dialog title={form.title || (item ? nameOf(item) : say("Choose"))} onClose={() => open(null)} wide>
      <div class="form-parts">
        {form.parts.map((part, n) => (
          <fieldset key={n}>
            <legend>{part.prompt}</legend>
            {part.choices.map(({ look, label }) => {
              const row = play.notepad?.rows.find((each) => each.about === look.id);
              const crossed = row && isCrossedOut(row, frame.own);
              const note =
                label || row?.place || (row?.struck ? say("ruled out") : crossed ? say("your mark") : "");
              return (
                <button
                  type="button"
                  key={look.id}
                  class={`pick ${row?.struck || crossed ? "seen" : ""}`}
                  data-colour={look.colour || undefined}
                  data-option={answers[n] === undefined ? look.id : undefined}
                  aria-pressed={answers[n] === look.id}
                  onClick={() => setAnswers({ ...answers, [n]: look.id })}
                >
                  {answers[n] === look.id ? (
                    <Check />
                  ) : look.icon ? (
                    <Icon name={look.icon} />
                  ) : (
                    <span aria-hidden="true" class="disc-box">
                      <Disc look={look} />
                    </span>
                  )}
                  <span class="name">{look.name}</span>
                  {note && <small>{note}</small>}
                </button>
              );
            })}
          </fieldset>
        ))}
      </div>
      {caution && (
        <p class="warning">
          <TriangleAlert /> {caution}
        </p>
      )}
      <div class="buttons end">
        <button type="button" class="plain" onClick={() => open(null)}>
          {say("Cancel")}
        </button>
        <button
          type="button"
          class="primary"
          data-confirm={complete || undefined}
          disabled={!complete || !ready}
          onClick={() => {
            open(null);
            send({ type: "fillin", form: index, answers: given });
          }}
        >
          {item ? nameOf(item) : say("Confirm")}
        </button>
      </div>
    </Dialog>
  );
}
