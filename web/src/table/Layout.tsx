import type { ComponentChildren } from "preact";
import { say } from "../shared/say";
import { arrange } from "./arrangement";
import { Board } from "./boards/Board";
import { TileBoard } from "./boards/TileBoard";
import { useTable } from "./context";
import { Journal } from "./panes/Journal";
import { MatView } from "./panes/MatView";
import { Notebook } from "./panes/Notebook";
import { PanelView } from "./panes/PanelView";
import { Trick } from "./panes/Trick";
import { isMarket, Zones } from "./things/Zone";

/** Where there is a board, it takes the middle. Otherwise the common cards do. `children` are the options. */
export function Layout({ children }: { children: ComponentChildren }) {
  const { play, frame } = useTable();
  const { own, players, stalls, panels, played, isTrick, zones, handless } = arrange(
    play.scene,
    frame.own.seat,
  );
  const { boards, tiles } = play.scene;
  const hasBoard = boards.length > 0 || tiles !== null;
  const size = hasBoard ? "slip" : "full";
  const common = [panels, played, zones, stalls].some((each) => each.length) && (
    <section class="common" aria-label={say("On the table")}>
      {panels.map((panel) => (
        <PanelView key={play.scene.panels.indexOf(panel)} panel={panel} />
      ))}
      <Zones zones={zones} size={size} />
      <Zones zones={stalls.flatMap((mat) => mat.zones)} size={size} stalls />
      {isTrick && <Trick zones={played} />}
      {!isTrick && played.length > 0 && (
        <div class="played">
          <Zones
            zones={played.filter((zone) => zone.count)}
            size={zones.some(isMarket) ? "slip" : size}
            stalls
          />
        </div>
      )}
    </section>
  );
  return (
    <main class={`${hasBoard ? "with-board" : "without-board"} ${handless ? "handless" : "with-hands"}`}>
      <div class="middle">
        {boards.map((board) => (
          <Board key={board.id} board={board} />
        ))}
        {tiles && <TileBoard tiles={tiles} />}
        {!hasBoard && common}
      </div>
      {play.notepad && <Notebook pad={play.notepad} />}
      <div class="dock">
        {own.length > 0 && (
          <div class="own">
            {own.map((mat) => (
              <MatView key={mat.look.id} mat={mat} size="full" />
            ))}
          </div>
        )}
        <section class="decision" aria-label={say("Your options")}>
          {children}
        </section>
      </div>
      <div class="others">
        {hasBoard && play.notepad && common}
        {players.map((mat) => (
          <MatView key={mat.look.id} mat={mat} size={hasBoard ? "slip" : "small"} />
        ))}
      </div>
      <div class="side">
        {hasBoard && !play.notepad && common}
        <Journal />
      </div>
    </main>
  );
}
