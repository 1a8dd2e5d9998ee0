// The lines of a grid: its squares, the walls and doors of its areas, and where an area has room for words.
import type { SceneBoard } from "../../protocol";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Floorplan {
  /** SVG paths, with a cell as the unit. */
  squares: string;
  doors: string;
  areas: { id: string; floor: string; walls: string; room: Box }[];
  /** On squares whose symbol is not the usual one. */
  symbols: { x: number; y: number; symbol: string }[];
}

const SIDES = [
  [0, -1, "m0 0h1"],
  [1, 0, "m1 0v1"],
  [0, 1, "m0 1h1"],
  [-1, 0, "m0 0v1"],
] as const;

export function floorplan(cells: SceneBoard["cells"], squares: SceneBoard["squares"]): Floorplan {
  const plan: Floorplan = { squares: "", doors: "", areas: [], symbols: [] };
  const areas = new Map<string, { floor: string; walls: string }>();
  const uses = new Map<string, number>();
  const isSquare = (id: string | null | undefined) => !!id && Object.hasOwn(squares, id);
  for (const [y, row] of cells.entries()) {
    for (const [x, { component, symbol, door }] of row.entries()) {
      const outline = `M${x} ${y}h1v1h-1z`;
      if (isSquare(component)) {
        plan.squares += outline;
        plan.symbols.push({ x, y, symbol });
        uses.set(symbol, (uses.get(symbol) ?? 0) + 1);
      } else if (component) {
        const area = areas.get(component) ?? { floor: "", walls: "" };
        areas.set(component, area);
        area.floor += outline;
        for (const [dx, dy, side] of SIDES) {
          const beyond = cells[y + dy]?.[x + dx]?.component;
          if (door && isSquare(beyond)) plan.doors += `M${x} ${y}${side}`;
          else if (beyond !== component) area.walls += `M${x} ${y}${side}`;
        }
      }
    }
  }
  const usual = [...uses].sort((a, b) => b[1] - a[1])[0]?.[0];
  plan.symbols = plan.symbols.filter(({ symbol }) => symbol !== usual && symbol !== ".");
  plan.areas = [...areas].map(([id, area]) => ({ id, ...area, room: largestBox(cells, id) }));
  return plan;
}

function largestBox(cells: SceneBoard["cells"], id: string): Box {
  let best = { x: 0, y: 0, width: 0, height: 0 };
  let above: number[] = [];
  for (const [y, row] of cells.entries()) {
    const heights = row.map((cell, x) => (cell.component === id ? (above[x] ?? 0) + 1 : 0));
    for (let x = 0; x < row.length; x++) {
      for (
        let width = 1, height = heights[x] ?? 0;
        height;
        height = Math.min(height, heights[x + width++] ?? 0)
      ) {
        if (width * height > best.width * best.height) best = { x, y: y - height + 1, width, height };
      }
    }
    above = heights;
  }
  return best;
}

/** As in a spreadsheet, from 0. */
export function columnLetters(column: number): string {
  return (
    (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26))
  );
}
