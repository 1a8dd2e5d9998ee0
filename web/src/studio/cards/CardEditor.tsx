// One card: as it will print, with all that can be set on it and done with it.
import { Copy, Dices, ImageMinus, ImagePlus, RotateCcw, Scale, Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { say } from "../../shared/say";
import { Cell } from "../Cell";
import { Complaints, DraftNote, spelt } from "../Complaints";
import { labelOf, linkTo, useCell, useLatest, useStudio, type View } from "../context";
import type { Card, Choices, Column, Complaint } from "../shapes";
import { keyOf } from "../typist";
import { CardRating } from "../views/Ratings";
import { useDeal } from "../views/TryIt";
import { FileButton, NewCard } from "./CardDialogs";
import { Picture, useArtDrop } from "./Gallery";
import { Wording } from "./Wording";

const LONG_CHOICE = 18;

export function CardEditor({ card, view }: { card: Card; view: View }) {
  const { files, act, go, tell } = useStudio();
  const [copying, setCopying] = useState(false);
  const deal = useDeal();
  const family = files.catalogue.families.find((each) => each.id === card.kind);
  const art = files.likenesses[card.id]?.art;
  const columns = family?.columns
    .filter(({ path }) => path[0] !== "numbers" || path.join(".") in card.cells)
    .filter(({ path }) => !art || keyOf(art) !== keyOf([...card.path, ...path]));
  const own = (key: string, sort: Column["sort"] | "long") => ({ path: [key], label: labelOf(key), sort });

  async function remove() {
    if (await act({ type: "remove", card: card.id }))
      tell(say("Removed {name}. Undo brings it back.", { name: card.name }));
  }

  return (
    <aside class="card-editor" data-editing={card.id} aria-label={card.name}>
      <header>
        <Cell path={[...card.path, "name"]} saved={card.cells.name} label={say("Name")} sort="text" />
        <span class="tag">{family?.name}</span>
        <button type="button" class="tool" aria-label={say("Close")} onClick={() => go(view)}>
          <X />
        </button>
      </header>
      <div class="proof-side">
        <Proof card={card} />
        <div class="deeds">
          <button
            type="button"
            class="primary"
            data-try
            disabled={card.cells.copies === "0"}
            onClick={() => deal({ card: card.id })}
          >
            <Dices /> {say("Try it")}
          </button>
          <button
            type="button"
            class="plain"
            data-rate
            onClick={() => act({ type: "judge", how: "rate", cards: [card.id] })}
          >
            <Scale /> {say("Rate it")}
          </button>
        </div>
      </div>
      <div class="form-side">
        <Note card={card} path={["name"]} />
        <Wording card={card} />
        <CardRating card={card} />
        <div class="settings">
          {card.cells.printed && <Setting card={card} {...own("printed", "long")} />}
          <Setting card={card} {...own("copies", "number")} />
          {columns?.map((column) => (
            <Setting key={column.path.join(".")} card={card} {...column} />
          ))}
          <Setting card={card} {...own("flavor", "long")} />
          <Setting
            card={card}
            {...own("notes", "long")}
            placeholder={say("For you alone. They are not printed.")}
          />
        </div>
        <div class="buttons">
          {!card.is_made && (
            <>
              <button type="button" class="plain" onClick={() => setCopying(true)}>
                <Copy /> {say("Make a copy")}
              </button>
              <button type="button" class="plain" onClick={remove}>
                <Trash2 /> {say("Remove")}
              </button>
            </>
          )}
          {card.status === "changed" && (
            <button type="button" class="plain" onClick={() => act({ type: "revert", path: card.path })}>
              <RotateCcw /> {say("Back to the original")}
            </button>
          )}
        </div>
      </div>
      {copying && <NewCard original={card} onClose={() => setCopying(false)} />}
    </aside>
  );
}

function Proof({ card }: { card: Card }) {
  const { files, upload, typist } = useStudio();
  const typed: Record<string, string> = {};
  for (const key of ["name", card.cells.printed ? "printed" : "text", "flavor"]) {
    const text = spelt(useCell([...card.path, key], card.cells[key]).value);
    if (text.trim() !== card.cells[key]) typed[key === "printed" ? "text" : key] = text;
  }
  const { stamp, art } = files.likenesses[card.id] ?? {};
  const { answer } = useLatest<{ picture: string; complaints: Complaint[] }>(
    { type: "preview", card: card.id, typed },
    stamp,
  );
  return (
    <>
      <div class="proof" data-proof {...useArtDrop(card)}>
        <Picture card={card} src={answer && linkTo(files, answer.picture)} />
      </div>
      <div class="art-tools">
        <FileButton accept="image/*" onFile={(file) => upload("art", file, card.id)}>
          <ImagePlus /> {art ? say("Change the art") : say("Drop in art, or choose it")}
        </FileButton>
        {art && (
          <button
            type="button"
            class="tool"
            aria-label={say("Take the art off")}
            title={say("Take the art off")}
            onClick={() => typist.type(art, "")}
          >
            <ImageMinus />
          </button>
        )}
      </div>
      {answer && answer.complaints.length > 0 && <Complaints of={answer.complaints} />}
    </>
  );
}

function Setting(
  props: Pick<Column, "path" | "label"> & {
    card: Card;
    placeholder?: string;
    choices?: Choices;
    sort: Column["sort"] | "long";
  },
) {
  const { card, path, ...look } = props;
  const isWide = look.choices?.some(([, name]) => name.length > LONG_CHOICE);
  return (
    <>
      <div class="setting" data-sort={isWide ? "long" : look.sort}>
        <b>{look.label}</b>
        <Cell path={[...card.path, ...path]} saved={card.cells[path.join(".")]} {...look} />
      </div>
      <Note card={card} path={path} />
    </>
  );
}

function Note({ card, path }: { card: Card; path: string[] }) {
  const { drafts } = useStudio();
  return <DraftNote draft={drafts.get(keyOf([...card.path, ...path]))} saved={card.cells[path.join(".")]} />;
}
