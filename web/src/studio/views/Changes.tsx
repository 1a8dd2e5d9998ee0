// What differs from the original, with the way back from each difference.
import { CheckCheck, RotateCcw } from "lucide-preact";
import { say } from "../../shared/say";
import { DraftNote, spelt } from "../Complaints";
import { Picture } from "../cards/Gallery";
import { labelOf, startsWith, useLatest, useStudio } from "../context";
import type { ListedChange, Path } from "../shapes";
import { inside } from "./Setup";

export function Changes() {
  const { files, act } = useStudio();
  const { answer, refusal } = useLatest<ListedChange[]>({ type: "changes" }, files.edition);
  const stuck = files.drafts.filter((draft) => draft.state !== "new");
  const verbs = {
    added: say("New"),
    removed: say("Removed"),
    changed: say("Changed"),
    reordered: say("New order"),
  };
  const cardAt = (path: Path) => files.catalogue.cards.find((card) => startsWith(path, card.path));
  const verbAt = (path: Path, change: ListedChange["change"]) =>
    path.length > (cardAt(path)?.path.length ?? path.length) ? "changed" : change;
  return (
    <main class="page-view narrow">
      <section>
        <h2>
          {files.is_mod ? say("What differs from the original game") : say("What has changed in your game")}
          <small>{files.folder}</small>
        </h2>
        {!answer && <p class="faint">{refusal || say("Loading…")}</p>}
        {answer?.length === 0 && <p class="welcome">{say("Nothing has changed yet.")}</p>}
        {answer?.map(({ change, path, card, pieces }) => (
          <article key={`${change} ${path}`} class="slab change" data-change={path.join(".")}>
            <Thumbnail path={path} />
            <div>
              <h3>
                <Title path={path} name={card} />{" "}
                <span data-badge={verbAt(path, change)}>{verbs[verbAt(path, change)]}</span>
              </h3>
              <p class="wordwise">
                {pieces.map(([age, text], n) =>
                  age === "same" ? (
                    text
                  ) : age === "old" ? (
                    <del key={n}>{text}</del>
                  ) : (
                    <ins key={n}>{text}</ins>
                  ),
                )}
              </p>
            </div>
            <button
              type="button"
              class="plain"
              onClick={() => act({ type: "revert", path, order: change === "reordered" })}
            >
              <RotateCcw /> {say("Revert")}
            </button>
          </article>
        ))}
        {!files.is_mod && Boolean(answer?.length) && (
          <p class="buttons">
            <button type="button" class="plain" data-afresh onClick={() => act({ type: "afresh" })}>
              <CheckCheck /> {say("Keep them all")}
            </button>
            <span class="faint">
              {say("The game as it is now becomes the original, and this list is emptied.")}
            </span>
          </p>
        )}
      </section>
      {stuck.length > 0 && (
        <section>
          <h2>
            {say("Drafts")} <small>{say("They are saved, but are not in the game.")}</small>
          </h2>
          {stuck.map((draft) => {
            const card = cardAt(draft.path);
            const dial = files.catalogue.dials.find((each) => startsWith(draft.path, each.path));
            const rest = draft.path.slice((card ?? dial)?.path.length);
            const saved = card ? card.cells[rest.join(".")] : inside(dial?.value, rest);
            return (
              <article key={draft.path.join()} class="slab change">
                <Thumbnail path={draft.path} />
                <div>
                  <h3>
                    <Title path={draft.path} name={card?.name ?? ""} />
                  </h3>
                  <p class="wordwise">{spelt(draft.value)}</p>
                  <DraftNote draft={draft} saved={saved} />
                </div>
              </article>
            );
          })}
        </section>
      )}
    </main>
  );
}

function Thumbnail({ path }: { path: Path }) {
  const { files, go } = useStudio();
  const card = files.catalogue.cards.find((each) => startsWith(path, each.path));
  if (!card) return null;
  return (
    <button
      type="button"
      aria-label={say("Open {name}", { name: card.name })}
      onClick={() => go("cards", card.id)}
    >
      <Picture card={card} />
    </button>
  );
}

function Title({ path, name }: { path: Path; name: string }) {
  const { files } = useStudio();
  const dial = files.catalogue.dials.find((each) => startsWith(path, each.path));
  const rest = path.slice(dial ? dial.path.length : !name ? 0 : path[0] === "cards" ? 2 : 3);
  const columns = files.catalogue.families.flatMap((family) => family.columns);
  const names = dial?.names ?? Object.fromEntries(columns.map(({ path, label }) => [path.at(-1), label]));
  const steps = rest.filter((step) => step !== "own columns").map((step) => labelOf(step, names));
  return <>{[dial?.label ?? name, ...steps].filter(Boolean).join(" · ")}</>;
}
