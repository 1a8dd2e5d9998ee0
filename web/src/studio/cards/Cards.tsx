// All the cards, as a gallery or as a grid, with the ways to find one.
import { FileSpreadsheet, LayoutGrid, Plus, Search, Table2 } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { say } from "../../shared/say";
import { labelOf, useStudio } from "../context";
import { NewCard, Sheets } from "./CardDialogs";
import { Gallery } from "./Gallery";
import { Grid } from "./Grid";
import { EVERYTHING, hasProblem, type Sieve, sifted } from "./sifting";

const AT_A_TIME = 200;
/** The way of looking outlasts a visit to another view. */
const last = { sieve: EVERYTHING, isGrid: false };

export function Cards() {
  const { files, picked, go } = useStudio();
  const { cards, families } = files.catalogue;
  const [sieve, setSieve] = useState(last.sieve);
  const [isGrid, setGrid] = useState(last.isGrid);
  const [most, setMost] = useState(AT_A_TIME);
  const [dialog, open] = useState<"" | "new" | "sheets">("");
  Object.assign(last, { sieve, isGrid });
  const sift = (change: Partial<Sieve>) => setSieve({ ...sieve, ...change });

  // A row keeps its place while it is edited, so the order is worked out only when cards come or go.
  const ids = cards.map((card) => card.id).join();
  const stuck = sieve.only === "problems" ? files.drafts.length : 0;
  const groups = useMemo(
    () => families.map((family) => sifted(cards, family, sieve, files.drafts).map((card) => card.id)),
    [ids, sieve, files.language, stuck, isGrid],
  );
  const total = groups.flat().length;
  useEffect(() => {
    if (picked && !groups.flat().includes(picked.id)) setSieve({ ...EVERYTHING, order: sieve.order });
  }, [picked?.id]);

  const orders = new Map([
    ["", say("The game's order")],
    ...["name", "copies"].map((key) => [key, labelOf(key)] as const),
    ...families.flatMap((each) =>
      each.columns.map((column) => [column.path.join("."), column.label] as const),
    ),
  ]);
  const counts = {
    changed: cards.filter((card) => card.status).length,
    problems: cards.filter((card) => hasProblem(card, files.drafts)).length,
  };
  if (!cards.length) {
    return (
      <main class="empty-view">
        <h2>{say("This game has no cards.")}</h2>
        <button type="button" class="primary" onClick={() => go("setup")}>
          {say("Setup")}
        </button>
      </main>
    );
  }
  const List = isGrid ? Grid : Gallery;
  let room = most;
  return (
    <main class="cards-view">
      <div class="finder">
        <label class="search">
          <Search />
          <input
            type="search"
            aria-label={say("Search")}
            placeholder={say("Search")}
            value={sieve.search}
            onInput={(event) => sift({ search: event.currentTarget.value })}
          />
        </label>
        <select
          aria-label={say("Sort by")}
          value={sieve.order}
          onChange={(event) => sift({ order: event.currentTarget.value, falling: false })}
        >
          {[...orders].map(([key, name]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
        <span class="switch">
          <button type="button" aria-pressed={!isGrid} title={say("Gallery")} onClick={() => setGrid(false)}>
            <LayoutGrid /> <span>{say("Gallery")}</span>
          </button>
          <button type="button" aria-pressed={isGrid} title={say("Grid")} onClick={() => setGrid(true)}>
            <Table2 /> <span>{say("Grid")}</span>
          </button>
        </span>
        <button type="button" class="plain" title={say("Spreadsheet")} onClick={() => open("sheets")}>
          <FileSpreadsheet /> <span>{say("Spreadsheet")}</span>
        </button>
        {families.some((family) => family.grows) && (
          <button type="button" class="primary" onClick={() => open("new")}>
            <Plus /> {say("New card")}
          </button>
        )}
        <div class="chips">
          {[{ id: "", name: say("All") }, ...(families.length > 1 ? families : [])].map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-pressed={sieve.kind === id}
              onClick={() => sift({ kind: id })}
            >
              {name}
            </button>
          ))}
          {(["changed", "problems"] as const).map(
            (only) =>
              (counts[only] > 0 || sieve.only === only) && (
                <button
                  key={only}
                  type="button"
                  data-only={only}
                  aria-pressed={sieve.only === only}
                  onClick={() => sift({ only: sieve.only === only ? "" : only })}
                >
                  {only === "changed" ? say("Changed") : say("With a problem")} {counts[only]}
                </button>
              ),
          )}
        </div>
      </div>
      <div class="shelves">
        {!picked && !files.undo && !counts.changed && !isGrid && (
          <p class="welcome">{say("Pick a card and rewrite it. What it says is what it does.")}</p>
        )}
        {families.map((family, n) => {
          const found = groups[n] ?? [];
          const shown = found.slice(0, Math.max(room, 0));
          room -= found.length;
          return (
            shown.length > 0 && (
              <section key={family.id}>
                <h2>
                  {family.name} <small>{found.length}</small>
                </h2>
                <List family={family} ids={shown} sieve={sieve} sift={sift} />
              </section>
            )
          );
        })}
        {!total && <p class="welcome">{say("No card fits that.")}</p>}
        {total > most && (
          <button type="button" class="plain" onClick={() => setMost(most + AT_A_TIME)}>
            {say("Show more")}
          </button>
        )}
      </div>
      {dialog === "new" && <NewCard kind={sieve.kind || picked?.kind} onClose={() => open("")} />}
      {dialog === "sheets" && <Sheets onClose={() => open("")} />}
    </main>
  );
}
