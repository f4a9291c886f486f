import type { Question, Results, Room, Tally } from "./protocol";
import { isTrial, type Scene } from "./scene";

export interface Revealed extends Results {
  question: Question;
}

/** The answers to show. They give way while a move is being explained. */
export function revealedIn(room: Room | undefined, scene: Scene): Revealed | undefined {
  if (!room?.question || !room.results || isTrial(scene)) return undefined;
  return { ...room.results, question: room.question };
}

export function countOf(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { count = 0 }) => sum + count, 0);
}

/** The choices made, and the right ones that nobody made. Crossings-out are too many to add. */
export function withUnchosen({ tally, question }: Revealed): Tally[] {
  const unchosen = (question.kind === "move" ? [] : (question.right ?? [])).filter(
    (right) => !tally.some(({ cell, digit }) => cell === right.cell && digit === right.digit),
  );
  return [...tally, ...unchosen.map((choice) => ({ ...choice, count: 0, right: true }))];
}
