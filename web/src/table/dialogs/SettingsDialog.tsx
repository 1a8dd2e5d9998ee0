import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { Segments, ThemeChoice } from "../../shared/Segments";
import { languageName, say } from "../../shared/say";
import { useStored } from "../../shared/stored";
import { useTable } from "../context";
import { chime } from "../signal";

export function SettingsDialog() {
  const { frame, open, send } = useTable();
  const [pace, setPace] = useStored("pace");
  const [sound, setSound] = useStored("chime");
  const { languages } = frame.party;
  return (
    <Dialog title={say("Settings")} onClose={() => open(null)}>
      {frame.own.seat !== null && <NameField />}
      <Segments
        label={say("Language")}
        value={frame.own.language}
        values={languages.map((code) => [code, languageName(code)])}
        onChange={(language) => send({ type: "language", language })}
      />
      <Segments
        label={say("Pace of other seats' turns")}
        value={pace}
        onChange={setPace}
        values={[
          ["slow", say("Slow")],
          ["normal", say("Normal")],
          ["fast", say("Fast")],
          ["instant", say("Instant")],
        ]}
      />
      <ThemeChoice />
      <Segments
        label={say("A sound on your turn, when you are in another window")}
        value={sound}
        onChange={(value) => {
          setSound(value);
          if (value === "on") chime();
        }}
        values={[
          ["off", say("Off")],
          ["on", say("On")],
        ]}
      />
    </Dialog>
  );
}

export function NameField() {
  const { frame, ask } = useTable();
  const kept = frame.party.people[frame.own.seat ?? -1]?.name ?? "";
  const [name, setName] = useState(kept);
  return (
    <form
      class="name-field"
      onSubmit={(event) => {
        event.preventDefault();
        const input = event.currentTarget.querySelector("input");
        ask({ type: "name", name }).catch((error: Error) => {
          input?.setCustomValidity(error.message);
          input?.reportValidity();
        });
      }}
    >
      <input
        aria-label={say("Your name")}
        placeholder={say("Your name")}
        maxLength={200}
        value={name}
        onInput={({ currentTarget: input }) => {
          input.setCustomValidity("");
          setName(input.value);
        }}
      />
      <button type="submit" class="plain" disabled={name === kept}>
        {say("Save")}
      </button>
    </form>
  );
}
