// Tiles take the room that they need, and the lines between them are drawn afterwards.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export type Point = [x: number, y: number];

/** The middle of each child of `ref` that has `data-place`, in pixels. `--fit` is the share of it that has room. */
export function useCentres() {
  const ref = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState("[]");
  useLayoutEffect(() => {
    const board = ref.current;
    if (!board) return;
    const tiles = [...board.querySelectorAll<HTMLElement>(":scope > [data-place]")];
    const centre = (tile: HTMLElement) => [
      tile.offsetLeft + tile.offsetWidth / 2,
      tile.offsetTop + tile.offsetHeight / 2,
    ];
    const room = board.parentElement ?? board;
    const observer = new ResizeObserver(() => {
      setMeasured(JSON.stringify(tiles.map((tile) => [tile.dataset.place, centre(tile)])));
      board.style.setProperty("--fit", `${room.clientHeight / board.offsetHeight}`);
    });
    for (const each of [room, board, ...tiles]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  return [ref, new Map<string, Point>(JSON.parse(measured))] as const;
}
