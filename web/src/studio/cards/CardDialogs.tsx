import { Download, Upload } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { Segments } from "../../shared/Segments";
import { say } from "../../shared/say";
import { Complaints } from "../Complaints";
import { linkTo, useLatest, useStudio } from "../context";
import type { Card, Complaint } from "../shapes";

/** With `original`, a copy of that card. */
export function NewCard(props: { kind?: string; original?: Card; onClose(): void }) {
  const { files, ask, typist, go } = useStudio();
  const { original, onClose } = props;
  const families = files.catalogue.families.filter((family) => family.grows);
  const [kind, setKind] = useState(
    (families.find((each) => each.id === props.kind) ?? families[0])?.id ?? "",
  );
  const [name, setName] = useState(original ? `${original.cells.name} 2` : "");
  const [refusal, setRefusal] = useState<string | null>("");
  async function add(event: Event) {
    event.preventDefault();
    const like = original ?? files.catalogue.cards.findLast((card) => card.kind === kind && !card.is_made);
    setRefusal(null);
    try {
      await typist.caughtUp();
      go("cards", await ask<string>({ type: "add", like: like?.id, name, whole: Boolean(original) }));
      onClose();
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }
  return (
    <Dialog
      title={original ? say("Copy {name}", { name: original.name }) : say("New card")}
      onClose={onClose}
    >
      <form class="stack" onSubmit={add}>
        <label class="field">
          {say("Name")}
          <input
            required
            autoFocus
            maxLength={200}
            value={name}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {!original && families.length > 1 && (
          <Segments<string>
            label={say("Kind")}
            value={kind}
            values={families.map((f) => [f.id, f.name])}
            onChange={setKind}
          />
        )}
        <pre role="alert">{refusal}</pre>
        <div class="buttons end">
          <button type="submit" class="primary" disabled={refusal === null}>
            {say("Add the card")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function FileButton(props: { accept: string; onFile(file: File): void; children: ComponentChildren }) {
  return (
    <label class="file-button">
      {props.children}
      <input
        type="file"
        class="unseen"
        accept={props.accept}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}

export function Sheets({ onClose }: { onClose(): void }) {
  const { files, upload } = useStudio();
  const [taken, setTaken] = useState<{ cards: number; complaints: Complaint[] }>();
  const [refusal, setRefusal] = useState("");
  async function take(file: File) {
    setRefusal("");
    setTaken(await upload("sheet", file, "", setRefusal));
  }
  return (
    <Dialog title={say("Spreadsheet")} onClose={onClose}>
      <p>
        {say("Write the cards out to edit them in a spreadsheet, or bring in a sheet that you already keep.")}
      </p>
      <div class="buttons">
        {["xlsx", "csv"].map((ending) => (
          <a
            key={ending}
            class="plain"
            href={linkTo(files, `cards.${ending}`)}
            download={`${files.game}.${ending}`}
          >
            <Download /> {say("Write out as {format}", { format: `.${ending}` })}
          </a>
        ))}
        <FileButton accept=".csv,.tsv,.xlsx,.ods" onFile={take}>
          <Upload /> {say("Bring in a sheet")}
        </FileButton>
      </div>
      <pre role="alert">{refusal}</pre>
      {taken && (
        <div class="warning" role="status">
          <b>{say("The sheet changed or added {count} card(s).", { count: taken.cards })}</b>
          <Complaints of={taken.complaints} located />
        </div>
      )}
    </Dialog>
  );
}

/** Sentences that the game is known to read. */
export function Examples({
  card,
  onPick,
  onClose,
}: {
  card: Card;
  onPick(text: string): void;
  onClose(): void;
}) {
  const { answer, refusal } = useLatest<string[]>({ type: "examples", card: card.id });
  const more = useLatest<string[]>({ type: "examples", card: card.id, more: true });
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const listed = (texts: string[] = []) =>
    texts
      .filter((text) => words.every((word) => text.toLowerCase().includes(word)))
      .map((text) => (
        <button key={text} type="button" onClick={() => onPick(text)}>
          {text}
        </button>
      ));
  return (
    <Dialog title={say("What can a card say?")} onClose={onClose} wide>
      <input
        type="search"
        autoFocus
        aria-label={say("Search")}
        placeholder={say("Search")}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="examples">
        {refusal && <p class="faint">{refusal}</p>}
        {listed(answer)}
        <h3>{say("More that the game understands")}</h3>
        {!more.answer && <p class="faint">{more.refusal || say("Loading…")}</p>}
        {listed(more.answer?.filter((text) => !answer?.includes(text)))}
      </div>
    </Dialog>
  );
}
