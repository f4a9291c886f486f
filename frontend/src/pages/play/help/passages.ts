import type { Beat, Candidate, Help, Judgement, Rung, Step } from "../../../api/types";

/** Sentences that are drawn together: a rung of a hint, or a step of the answer to an attempt. */
export type Passage = Omit<Rung, "stage">;

/** A sentence of what the tutor has said. The board shows its passage up to that sentence. */
export interface Focus {
  passage: number;
  beat: number;
}

export function lastSentence(passages: readonly Passage[]): Focus {
  return { passage: passages.length - 1, beat: (passages.at(-1)?.beats.length ?? 0) - 1 };
}

export function drawingAt(passages: readonly Passage[], focus: Focus): Passage | undefined {
  const passage = passages[focus.passage];
  return passage && { ...passage, beats: passage.beats.slice(0, focus.beat + 1) };
}

/** Splits the reason for a right move by step, so that the drawings do not pile up. */
export function passagesOf({ beats, steps, needsCandidates }: Judgement): Passage[] {
  if (!steps) return [{ beats, needsCandidates }];
  const proof = steps.map(
    (step, index): Passage => ({
      beats: step.beats,
      technique: step.technique,
      needsCandidates,
      eliminated: eliminationsOf(steps.slice(0, index)),
    }),
  );
  return [{ beats: beats.slice(0, 1) }, ...proof];
}

export function eliminationsOf(steps: readonly Step[]): Candidate[] {
  return steps.flatMap((step) => step.eliminate ?? []);
}

/** The steps whose evidence has been shown, up to and including a rung. */
export function stepsShown({ rungs = [], steps = [] }: Help, rung: number): Step[] {
  return steps.slice(0, rungs.slice(0, rung + 1).filter(({ stage }) => stage === "evidence").length);
}

/** The cells of the one mistake that a ladder is about. */
export function mistakeShown({ rungs = [] }: Help): string[] {
  const beats: Beat[] = rungs.find(({ stage }) => stage === "cell")?.beats ?? [];
  return beats.flatMap(({ shapes = [] }) => shapes).flatMap(({ cells = [] }) => cells);
}
