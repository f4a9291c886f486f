import { type Cell, coordinates, type Geometry } from "../sudoku/geometry";

/** The side of a cell in the units that every layer, overlays too, draws in. */
export const CELL = 100;

export interface Point {
  x: number;
  y: number;
}

export function cellCorner(geometry: Geometry, cell: Cell): Point {
  const { row, column } = coordinates(geometry, cell);
  return { x: column * CELL, y: row * CELL };
}

export function cellCentre(geometry: Geometry, cell: Cell): Point {
  const { x, y } = cellCorner(geometry, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** The attributes of a rect that fills a cell, less a margin. */
export function cellBox(geometry: Geometry, cell: Cell, inset = 0) {
  const { x, y } = cellCorner(geometry, cell);
  return { x: x + inset, y: y + inset, width: CELL - 2 * inset, height: CELL - 2 * inset };
}

/** Path data that fills the cells. */
export function areaPath(geometry: Geometry, cells: Iterable<Cell>): string {
  return Array.from(cells, (cell) => {
    const { x, y } = cellCorner(geometry, cell);
    return `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`;
  }).join("");
}

/** Path data for the border of a set of cells of any shape. */
export function outlinePath(geometry: Geometry, cells: readonly Cell[]): string {
  const { size } = geometry;
  const inside = new Set(cells);
  return cells
    .map((cell) => {
      const { x, y } = cellCorner(geometry, cell);
      const { column } = coordinates(geometry, cell);
      return [
        inside.has(cell - size) ? "" : `M${x} ${y}h${CELL}`,
        inside.has(cell + size) ? "" : `M${x} ${y + CELL}h${CELL}`,
        column > 0 && inside.has(cell - 1) ? "" : `M${x} ${y}v${CELL}`,
        column < size - 1 && inside.has(cell + 1) ? "" : `M${x + CELL} ${y}v${CELL}`,
      ].join("");
    })
    .join("");
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point that lies `length` from `from` on the way to `to`. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The control point of a curve that bows to the left of the line from `a` to `b`. */
export function bow(a: Point, b: Point, depth: number): Point {
  const share = depth / (distance(a, b) || 1);
  return { x: (a.x + b.x) / 2 + (b.y - a.y) * share, y: (a.y + b.y) / 2 - (b.x - a.x) * share };
}

/** Path data for an arrowhead at `tip`, pointing away from `from`. */
export function arrowhead(from: Point, tip: Point, length: number): string {
  const base = towards(tip, from, length);
  const across = { x: (tip.y - base.y) * 0.55, y: (base.x - tip.x) * 0.55 };
  return `M${tip.x} ${tip.y}L${base.x + across.x} ${base.y + across.y}L${base.x - across.x} ${base.y - across.y}z`;
}

export function crossPath({ x, y }: Point, reach: number): string {
  const side = 2 * reach;
  return `M${x - reach} ${y - reach}l${side} ${side}m0 ${-side}l${-side} ${side}`;
}
