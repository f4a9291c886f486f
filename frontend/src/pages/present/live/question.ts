import { api } from "../../../api/client";
import type { Candidate, Move, Step, StepsRequest } from "../../../api/types";
import type { Choice, Question } from "../../../classroom/protocol";

/** A digit that comes from search cannot be reasoned out, so it is no question for a class. */
export function canBeAsked(step: Step | undefined): step is Step {
  return !!step && step.technique !== "backtracking";
}

/** Everything that can be crossed out in one step, by a technique of the same level or an easier one. */
async function everyElimination(step: Step, board: StepsRequest): Promise<Candidate[]> {
  const list = (more: Partial<StepsRequest>) =>
    api.steps({ ...board, ...more }).then(
      ({ steps = [] }) => steps,
      () => [],
    );
  // The first list is only a sample, but it tells which techniques have something to show here.
  const sample = [step, ...(await list({ level: step.level }))].filter(({ eliminate }) => eliminate);
  const techniques = [...new Set(sample.map(({ technique }) => technique))];
  const uses = await Promise.all(techniques.map((technique) => list({ technique })));
  const all = [...sample, ...uses.flat()].flatMap(({ eliminate = [] }) => eliminate);
  return [...new Map(all.map((mark) => [`${mark.cell} ${mark.digit}`, mark])).values()];
}

/** The step's question, with every answer that counts as right. */
export async function questionFor(step: Step, board: StepsRequest): Promise<Question> {
  const [dot] = step.dots ?? [];
  if (dot) return { kind: "cell", digit: dot.digit, right: step.dots };
  const [placed] = step.place ?? [];
  if (!placed) return { kind: "move", right: await everyElimination(step, board) };
  const namesCell =
    step.technique === "last-cell" || step.question.shapes?.some(({ role }) => role === "target");
  return namesCell
    ? { kind: "digit", cell: placed.cell, right: [placed] }
    : { kind: "cell", digit: placed.digit, right: [placed] };
}

/** The move that an answer amounts to. A cell that cannot take the digit cannot take its dot either. */
export function moveOf(question: Question, choice: Choice): Move | undefined {
  const cell = choice.cell ?? question.cell;
  const digit = choice.digit ?? question.digit;
  if (!cell || !digit) return undefined;
  return { action: question.kind === "move" ? "eliminate" : "place", cell, digit };
}
