import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Phase, RoomMove, Ticket } from "../../../classroom/protocol";
import { type Scene, writeView } from "../../../classroom/scene";
import { useRoom } from "../../../classroom/useRoom";
import { useStore } from "../../../lib/store";
import { toBoardState } from "../../../sudoku/line";
import { isFull } from "../../../sudoku/position";
import { addressOf, newShow, noPointer, type Show, toolboxOf } from "../show";
import type { Lesson } from "../useLesson";
import { createOutbox, idle } from "./outbox";
import { canBeAsked, questionFor } from "./question";

export type Live = ReturnType<typeof useLive>;

/** Names the slide, whatever is pointed at or tried on it. A question or a turn lasts as long as its slide. */
function slideOf(show: Show): string {
  return addressOf({ ...newShow(show, show), step: show.step, beat: show.beat });
}

/** During a turn the screens show the board that was handed over, with nothing drawn on it. */
function handedOver({ scene, known }: Lesson): Scene {
  return { ...scene, position: known, stage: "question", tellings: {}, pointer: noPointer };
}

/** Keeps a room in step with the projector. Without a ticket it does nothing, and the phase stays "follow". */
export function useLive(ticket: Ticket | undefined, show: Show, lesson: Lesson) {
  const { room: lastSeen, interruption, ended } = useRoom(ticket);
  const room = ended ? undefined : lastSeen;
  const outbox = useMemo(() => (ticket && !ended ? createOutbox(ticket) : undefined), [ticket, ended]);
  useEffect(() => outbox?.close, [outbox]);
  const { intent, delayed } = useStore(outbox?.state ?? idle);

  // The projector acts on a move at once, so that a second click cannot overtake it.
  const awaited = intent && (intent.revision ?? Number.POSITIVE_INFINITY) > (room?.revision ?? 0);
  const phase: Phase = awaited ? intent.phase : (room?.phase ?? "follow");
  const scene = phase === "turn" ? handedOver(lesson) : lesson.scene;

  // The notes tell a reloaded page which slide the room's question or turn belongs to.
  const slide = slideOf(show);
  const sent = useRef<{ outbox: unknown; slide: string; view: string }>(undefined);

  function send(move: RoomMove, shown = scene): void {
    const view = writeView(shown);
    sent.current = { outbox, slide, view: JSON.stringify(view) };
    outbox?.send({ ...move, view, notes: slide });
  }

  useLayoutEffect(() => {
    if (!room || !lesson.ready) return;
    const last = sent.current?.outbox === outbox ? sent.current : undefined;
    if ((last?.slide ?? room.notes) !== slide) send({ action: "follow" }, lesson.scene);
    else if (last?.view !== JSON.stringify(writeView(scene))) send({ action: "show" });
  });

  const { step, known, walkthrough } = lesson;
  const free = !!room && lesson.ready && !show.trial;
  const canAsk = free && phase === "follow" && show.beat === 0 && canBeAsked(step);
  const canHandOver = free && phase !== "turn" && !isFull(known);
  const preparing = useRef(false);
  // Finding the right answers takes a moment, in which the teacher may move on.
  const askable = useRef<string>(undefined);
  askable.current = canAsk ? slide : undefined;

  async function ask(): Promise<void> {
    if (!canAsk || preparing.current) return;
    preparing.current = true;
    const question = await questionFor(step, { ...toBoardState(known), ...toolboxOf(show) });
    preparing.current = false;
    if (askable.current === slide) send({ action: "ask", question });
  }

  function handOver(): void {
    const { status, solution } = walkthrough.verdict ?? {};
    // With several solutions, a digit that differs from this one need not be wrong.
    if (canHandOver)
      send({ action: "turn", solution: status === "unique" ? solution : undefined }, handedOver(lesson));
  }

  return {
    /** Its counts are those of the phase before for as long as a move is on its way. */
    room,
    phase,
    scene,
    ended,
    interruption: interruption ?? (delayed ? "reconnecting" : undefined),
    canAsk,
    canHandOver,
    ask,
    handOver,
    reveal: () => send({ action: "reveal" }),
    resume: () => send({ action: "follow" }, lesson.scene),
  };
}
