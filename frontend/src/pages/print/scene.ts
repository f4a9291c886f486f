import type { Step } from "../../api/types";
import type { Alphabet } from "../../sudoku/alphabet";
import { type Digits, digitBit } from "../../sudoku/digits";
import { cellIndex, houseCells } from "../../sudoku/geometry";
import { fromBoardState, parseCells } from "../../sudoku/line";
import { linkTo } from "../../sudoku/link";
import { createPosition, type Position, remainingCandidates } from "../../sudoku/position";
import type { Item } from "./useWorksheet";

/** Above this size a board with every candidate is a grey blur, and its marks overfill a QR code. */
const largestSmallBoard = 9;

export function isBig({ geometry }: Position): boolean {
  return geometry.size > largestSmallBoard;
}

/** What the student sees. To them every printed digit of an exercise is a given. */
export function printedPosition({ board }: Item): Position {
  const position = fromBoardState(board);
  return { ...position, givens: position.digits };
}

/** The position with what has been filled in since the printed one set in the tutor's lighter type. */
export function filledIn(printed: Position, position: Position): Position {
  return { ...position, givens: printed.givens, byTutor: printed.givens.map((given) => !given) };
}

export function solvedPosition(item: Item): Position {
  const printed = printedPosition(item);
  return filledIn(printed, createPosition(printed.geometry, parseCells(item.solution)));
}

/** The candidates to draw under a key step: on a big board only those that its facts read. */
export function candidatesFor(position: Position, step: Step): Digits[] | undefined {
  if (!step.needsCandidates) return undefined;
  const candidates = remainingCandidates(position);
  if (!isBig(position)) return candidates;
  const { geometry } = position;
  const read = candidates.map(() => 0);
  for (const { cell, house, digit } of step.facts ?? []) {
    for (const at of cell ? [cellIndex(geometry, cell)] : houseCells(geometry, house)) {
      read[at] = (read[at] ?? 0) | (digit ? digitBit(digit) : -1);
    }
  }
  return candidates.map((digits, cell) => digits & (read[cell] ?? 0));
}

/** The path that opens a printed position in the tutor. */
export function playLink(printed: Position, alphabet: Alphabet): string {
  const position = isBig(printed) ? createPosition(printed.geometry, printed.givens) : printed;
  return linkTo("/play", { position, alphabet });
}
