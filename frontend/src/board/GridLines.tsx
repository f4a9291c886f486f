import { range } from "../sudoku/digits";
import { type Geometry, houseCells } from "../sudoku/geometry";
import { CELL, outlinePath } from "./units";

export function GridLines({ geometry }: { geometry: Geometry }) {
  const side = geometry.size * CELL;
  const indexes = range(geometry.size);
  const thin = indexes.map((index) => `M0 ${index * CELL}h${side}M${index * CELL} 0v${side}`);
  const bold = indexes.map((index) => outlinePath(geometry, houseCells(geometry, `region${index + 1}`)));
  return (
    <g>
      <path class="board-thin" d={thin.join("")} />
      <path class="board-bold" d={bold.join("")} />
    </g>
  );
}
