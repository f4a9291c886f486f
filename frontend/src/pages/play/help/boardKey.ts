import type { Position } from "../../../sudoku/position";

/** Equal for positions that the tutor cannot tell apart: it is never told of written candidates. */
export function boardKey({ digits, dots, eliminated }: Position): string {
  return `${digits} ${dots} ${eliminated}`;
}
