import { TriangleAlert } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../shared/say";
import { Context, linkTo, useStudio } from "../context";
import type { Card } from "../shapes";
import { hasProblem } from "./sifting";

/** A keystroke redraws the whole studio, so the tiles get a context that changes only when they would. */
export function Gallery({ ids }: { ids: string[] }) {
  const studio = useStudio();
  const { cards, files, picked } = studio;
  const stuck = files.drafts.filter((draft) => draft.state !== "new").map((draft) => draft.path);
  return useMemo(
    () => (
      <Context.Provider value={studio}>
        <div class="gallery">
          {ids.map((id) => cards.get(id)).map((card) => card && <Tile key={card.id} card={card} />)}
        </div>
      </Context.Provider>
    ),
    [ids.join(), cards, files.likenesses, files.language, studio.ask, picked?.id, stuck.join()],
  );
}

function Tile({ card }: { card: Card }) {
  const { picked, go } = useStudio();
  const ref = useRef<HTMLButtonElement>(null);
  const isPicked = picked?.id === card.id;
  useEffect(() => {
    const [own, frame] = [ref.current, ref.current?.closest(".shelves")].map((it) =>
      it?.getBoundingClientRect(),
    );
    if (isPicked && own && frame && (own.top < frame.top || own.bottom > frame.bottom)) {
      ref.current?.scrollIntoView({ block: "center" });
    }
  }, [isPicked]);
  return (
    <button
      ref={ref}
      type="button"
      class="likeness"
      data-card={card.id}
      data-absent={card.cells.copies === "0" ? "" : undefined}
      aria-current={isPicked}
      onClick={() => go("cards", card.id)}
      {...useArtDrop(card)}
    >
      <span class="stand-in" aria-hidden="true">
        {card.name}
      </span>
      <Picture card={card} />
      <Badges card={card} />
    </button>
  );
}

export function Picture({ card, src }: { card: Card; src?: string }) {
  const { files } = useStudio();
  const { stamp = "", shape = 0.7 } = files.likenesses[card.id] ?? {};
  return (
    <img
      src={src ?? linkTo(files, "card.png", { card: card.id, stamp })}
      alt={card.says ? `${card.name}: ${card.says}` : card.name}
      loading="lazy"
      decoding="async"
      draggable={false}
      style={{ aspectRatio: `${shape}` }}
    />
  );
}

export function Badges({ card }: { card: Card }) {
  const { files } = useStudio();
  return (
    <span class="badges">
      {hasProblem(card, files.drafts) && (
        <span data-badge="problem">
          <TriangleAlert /> {say("Draft")}
        </span>
      )}
      {card.status && (
        <span data-badge={card.status}>{card.status === "new" ? say("New") : say("Changed")}</span>
      )}
      {card.cells.copies !== "1" && <span data-badge="copies">×{card.cells.copies}</span>}
    </span>
  );
}

/** What an element needs, to take a picture that is dropped on it as the card's art. */
export function useArtDrop(card: Card) {
  const { upload } = useStudio();
  const [isOver, setOver] = useState(false);
  return {
    "data-dropping": isOver ? "" : undefined,
    onDragOver: (event: DragEvent) => setOver(Boolean(event.dataTransfer?.types.includes("Files"))),
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      setOver(false);
      const file = event.dataTransfer?.files[0];
      if (file) upload("art", file, card.id);
    },
  };
}
