// The bar at the top: the views, whether all is saved, and undo.
import * as icons from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../shared/Dialog";
import { Segments, ThemeChoice } from "../shared/Segments";
import { languageName, say } from "../shared/say";
import { labelOf, startsWith, useStudio, type View } from "./context";
import type { Deed } from "./shapes";
import { alike } from "./typist";

export function Masthead({ view, onLanguage }: { view: View; onLanguage(code: string): void }) {
  const { files, typist, judgements, act, go, picked, tell } = useStudio();
  const [showsSettings, showSettings] = useState(false);
  const { cards, dials } = files.catalogue;
  const changed =
    cards.filter((card) => card.status).length + dials.filter((d) => !alike(d.value, d.original)).length;
  const views: [View, icons.LucideIcon, string][] = [
    ["cards", icons.Layers, say("Cards")],
    ["setup", icons.SlidersHorizontal, say("Setup")],
    ["table", icons.Dices, say("Try it")],
    [
      "judge",
      Object.values(judgements).some((each) => each.running) ? icons.LoaderCircle : icons.Scale,
      say("Judge"),
    ],
    ["changes", icons.History, say("Changes")],
    ["print", icons.Printer, say("Print")],
  ];

  function about(deed: Deed) {
    const card = cards.find((each) => startsWith(deed.path, each.path));
    const last = labelOf(deed.path.at(-1) ?? "");
    if (deed.verb === "import") return say("the sheet that was brought in");
    return !card ? last : deed.path.length > card.path.length ? `${card.name} · ${last}` : card.name;
  }

  async function turn(forwards: boolean) {
    const deed = forwards ? files.redo : files.undo;
    if (!deed || !(await act({ type: "undo", forwards }))) return;
    const what = about(deed);
    tell(forwards ? say("Redone: {what}", { what }) : say("Undone: {what}", { what }));
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const target = event.composedPath()[0] as HTMLElement;
      const isTyping = target.isContentEditable || target.matches("textarea, input:not([type=checkbox])");
      if (!(event.ctrlKey || event.metaKey) || isTyping || view === "table") return;
      if (event.code === "KeyZ" || event.code === "KeyY") {
        event.preventDefault();
        turn(event.shiftKey || event.code === "KeyY");
      }
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const state = typist.isBehind
    ? "sending"
    : files.drafts.some((each) => each.state === "new")
      ? "kept"
      : "saved";
  const stuck = files.drafts.filter((each) => each.state !== "new").length;
  return (
    <header class="masthead">
      <h1>
        {files.game} <small>{say("Studio")}</small>
      </h1>
      <nav>
        {views.map(([each, Icon, name]) => (
          <button
            key={each}
            type="button"
            data-go={each}
            aria-label={name}
            aria-current={each === view && "page"}
            onClick={() => go(each, each === "table" ? "" : picked?.id)}
          >
            <Icon /> <span>{name}</span>
            {each === "changes" && changed > 0 && <b class="tally">{changed}</b>}
          </button>
        ))}
      </nav>
      <span class="saving" data-saving={state} title={files.folder}>
        {state === "sending" ? <icons.Ellipsis /> : <icons.Check />}
        <span>
          {state === "sending" ? say("Saving…") : say("Saved")}
          {stuck > 0 && ` · ${say("{count} draft(s)", { count: stuck })}`}
        </span>
      </span>
      {([false, true] as const).map((forwards) => {
        const deed = forwards ? files.redo : files.undo;
        const name = forwards ? say("Redo") : say("Undo");
        return (
          <button
            key={name}
            type="button"
            class="tool"
            aria-label={name}
            title={deed ? `${name}: ${about(deed)}` : name}
            disabled={!deed}
            onClick={() => turn(forwards)}
          >
            {forwards ? <icons.Redo2 /> : <icons.Undo2 />}
          </button>
        );
      })}
      <button type="button" class="tool" aria-label={say("Settings")} onClick={() => showSettings(true)}>
        <icons.Settings />
      </button>
      {showsSettings && (
        <Dialog title={say("Settings")} onClose={() => showSettings(false)}>
          <Segments
            label={say("Language")}
            value={files.language}
            values={files.languages.map((code) => [code, languageName(code)])}
            onChange={onLanguage}
          />
          <ThemeChoice />
          <p class="faint">
            {say("Your edits are saved in {folder} as you type.", { folder: files.folder })}
          </p>
        </Dialog>
      )}
    </header>
  );
}
