import type { Cell } from "../sudoku/geometry";
import type { Position } from "../sudoku/position";
import { type Figure, withRole } from "./figures";
import { cellCentre } from "./units";

export function originOf(position: Position, cell: Cell): "given" | "tutor" | "own" {
  if (position.givens[cell]) return "given";
  return position.byTutor[cell] ? "tutor" : "own";
}

interface Props {
  position: Position;
  figures: readonly Figure[];
  symbol(digit: number): string;
}

export function DigitLayer({ position, figures, symbol }: Props) {
  const placed = new Map(
    withRole(figures, "place").flatMap(({ cells, digits }) =>
      cells.map((cell) => [cell, digits[0] ?? 0] as const),
    ),
  );
  return (
    <g class="board-digits">
      {position.digits.map((standing, cell) => {
        const digit = placed.get(cell) ?? standing;
        if (!digit) return null;
        const { x, y } = cellCentre(position.geometry, cell);
        const text = symbol(digit);
        const fontSize = text.length > 1 ? 56 : position.geometry.size > 9 ? 70 : 62;
        const kind = placed.has(cell) ? "placed" : originOf(position, cell);
        return (
          <text key={cell} class={`digit digit-${kind}`} x={x} y={y + fontSize * 0.34} font-size={fontSize}>
            {text}
          </text>
        );
      })}
    </g>
  );
}
