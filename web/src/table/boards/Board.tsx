// Picks the drawing for a board. A new shape of board needs a file beside this one, and a line here.
import type { SceneBoard } from "../../protocol";
import { GridBoard } from "./GridBoard";
import { HexBoard } from "./HexBoard";
import { NetworkBoard } from "./NetworkBoard";
import { RingBoard } from "./RingBoard";

export function Board({ board }: { board: SceneBoard }) {
  if (board.cells.length) return <GridBoard board={board} />;
  if (Object.keys(board.shapes).length) return <HexBoard board={board} />;
  if (board.ring) return <RingBoard board={board} />;
  return <NetworkBoard board={board} />;
}
