import type { Help } from "../../../api/types";
import { cellIndex } from "../../../sudoku/geometry";
import type { Position } from "../../../sudoku/position";
import { withoutMistake } from "../game/moves";

/** Takes out the one mistake that a ladder is about, which its "cell" rung frames. */
export function withoutMistakeShown(position: Position, { rungs = [] }: Help): Position {
  const shapes =
    rungs.find(({ stage }) => stage === "cell")?.beats.flatMap(({ shapes = [] }) => shapes) ?? [];
  const cells = shapes.flatMap(({ cells = [] }) => cells).map((name) => cellIndex(position.geometry, name));
  return withoutMistake(position, cells);
}
