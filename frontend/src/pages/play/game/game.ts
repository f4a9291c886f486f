import type { Alphabet } from "../../../sudoku/alphabet";
import type { Cell } from "../../../sudoku/geometry";
import type { Linked } from "../../../sudoku/link";
import { clashingCells, createPosition, isFull, type Position } from "../../../sudoku/position";
import { applyPatch, type Patch, patchBetween } from "./patch";

/** A cell that the learner was helped with, and the techniques that the help used. */
export interface HintTaken {
  readonly cell: Cell;
  readonly techniques: readonly string[];
}

/** One puzzle and all that has been done with it. A change makes a new game. */
export interface Game {
  readonly position: Position;
  /** The patches that undo and redo, the next one last. */
  readonly past: readonly Patch[];
  readonly future: readonly Patch[];
  readonly checkpoint?: Position;
  readonly alphabet?: Alphabet;
  readonly hints: readonly HintTaken[];
  /** The cells in which the tutor has found a mistake. */
  readonly mistakes: readonly Cell[];
  readonly seconds: number;
  /** When it last changed, in milliseconds since 1970. */
  readonly updated: number;
}

export const undoLimit = 1000;

export function newGame({ position, alphabet }: Linked): Game {
  return { position, alphabet, past: [], future: [], hints: [], mistakes: [], seconds: 0, updated: 0 };
}

export function puzzleOf({ geometry, givens }: Position): Position {
  return createPosition(geometry, givens);
}

export function samePosition(a: Position, b: Position): boolean {
  return patchBetween(a, b).length === 0;
}

export function hasWork(position: Position): boolean {
  return !samePosition(position, puzzleOf(position));
}

export function isSolved(position: Position): boolean {
  return isFull(position) && clashingCells(position).length === 0;
}

export function emptyCount({ digits }: Position): number {
  return digits.filter((digit) => !digit).length;
}

/** Goes to another position in one move that can be undone. */
export function moveTo(game: Game, position: Position): Game {
  const back = patchBetween(position, game.position);
  if (back.length === 0) return game;
  return { ...game, position, past: [...game.past, back].slice(-undoLimit), future: [] };
}

function travel(game: Game, from: "past" | "future", to: "past" | "future"): Game {
  const patch = game[from].at(-1);
  if (!patch) return game;
  const position = applyPatch(game.position, patch);
  const back = patchBetween(position, game.position);
  return { ...game, position, [from]: game[from].slice(0, -1), [to]: [...game[to], back] };
}

export function undo(game: Game): Game {
  return travel(game, "past", "future");
}

export function redo(game: Game): Game {
  return travel(game, "future", "past");
}

/** Undoes a move for good. */
export function takeBack(game: Game): Game {
  return { ...undo(game), future: [] };
}

export function noteHint(game: Game, hint: HintTaken): Game {
  return game.hints.some(({ cell }) => cell === hint.cell) ? game : { ...game, hints: [...game.hints, hint] };
}

export function noteMistake(game: Game, cell: Cell): Game {
  return game.mistakes.includes(cell) ? game : { ...game, mistakes: [...game.mistakes, cell] };
}

/** Takes over another game of the same puzzle if it has got further. Undo leads back to the own position. */
export function mergeGames(own: Game, other: Game): Game {
  const lead =
    Number(isSolved(other.position)) - Number(isSolved(own.position)) ||
    emptyCount(own.position) - emptyCount(other.position) ||
    other.updated - own.updated;
  if (lead <= 0 || samePosition(own.position, other.position)) return own;
  const { past, future } = moveTo(own, other.position);
  const checkpoint = other.checkpoint ?? own.checkpoint;
  return { ...other, past, future, checkpoint, updated: Math.max(own.updated + 1, other.updated) };
}
