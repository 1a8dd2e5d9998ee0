import type { ComponentChildren } from "preact";
import { say } from "../shared/say";
import { arrange } from "./arrangement";
import { Board } from "./boards/Board";
import { TileBoard } from "./boards/TileBoard";
import { useTable } from "./context";
import { Journal } from "./panes/Journal";
import { MatView } from "./panes/MatView";
import { Notebook } from "./panes/Notebook";
import { Facts } from "./things/Facts";
import { Zones } from "./things/Zone";

/** Where there is a board, it takes the middle. Otherwise the common cards do. `children` are the options. */
export function Layout({ children }: { children: ComponentChildren }) {
  const { play, frame } = useTable();
  const { own, players, stalls, panels, played, zones } = arrange(play.scene, frame.own.seat);
  const { boards, tiles } = play.scene;
  const hasBoard = boards.length > 0 || tiles !== null;
  const size = hasBoard ? "slip" : "full";
  const common = [panels, played, zones, stalls].some((each) => each.length) && (
    <section class="common" aria-label={say("On the table")}>
      {panels.map((panel, n) => (
        <div class="panel" key={n}>
          {panel.title && <h3>{panel.title}</h3>}
          <Facts facts={panel.facts} />
        </div>
      ))}
      <Zones zones={played} size={size} stalls />
      <Zones zones={zones} size={size} />
      {stalls.length > 0 && <Zones zones={stalls.flatMap((mat) => mat.zones)} size={size} stalls />}
    </section>
  );
  return (
    <main class={`${hasBoard ? "with-board" : "without-board"} ${play.scene.zones.length ? "" : "cardless"}`}>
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
