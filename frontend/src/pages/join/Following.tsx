import { useState } from "preact/hooks";
import type { Interaction } from "../../board/CellGrid";
import { tooSmallToRead } from "../../board/viewport";
import { messages as classMessages } from "../../classroom/messages";
import type { Room } from "../../classroom/protocol";
import { revealedIn } from "../../classroom/results";
import { SceneBoard } from "../../classroom/SceneBoard";
import { StageBadge } from "../../classroom/StageBadge";
import { type Scene, spoken, type Telling, tellingIn } from "../../classroom/scene";
import { Tallies } from "../../classroom/Tallies";
import { BeatList } from "../../explain/BeatList";
import { useLanguage, useMessages } from "../../lib/i18n";
import { hasAlphabets } from "../../sudoku/alphabet";
import { type Cell, cellIndex, cellName, houseCells } from "../../sudoku/geometry";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { AnswerForm, OwnResult } from "./AnswerForm";
import { messages } from "./messages";
import { useAnswer } from "./useAnswer";
import type { Seat } from "./useSeat";

/** Why a cell is no answer to "where?": it is filled, or outside the house that the question is about. */
function objection(
  { position }: Scene,
  telling: Telling,
  kind: string,
  cell: Cell,
): "filled" | "outside" | undefined {
  if (position.digits[cell]) return "filled";
  const house = kind === "cell" && telling.question?.shapes?.find(({ role }) => role === "house")?.house;
  return house && !houseCells(position.geometry, house).includes(cell) ? "outside" : undefined;
}

/** The teacher's screen on a phone, with the means to answer while a question is open. */
export function Following({ seat, room, scene }: { seat: Seat; room: Room; scene: Scene }) {
  const t = useMessages(messages);
  const shared = useMessages(classMessages);
  const telling = tellingIn(scene, useLanguage());
  const { geometry } = scene.position;
  const answering = useAnswer(seat, room);
  const [zoomed, setZoomed] = useState(tooSmallToRead(geometry.size));

  const question = room.phase === "ask" ? room.question : undefined;
  const revealed = revealedIn(room, scene);
  const named = question && (question.cell ?? answering.choice.cell);
  const [tapped, setTapped] = useState<{ round: number; cell: Cell }>();
  const cursor = question && tapped?.round === room.round ? tapped.cell : undefined;
  const choosing = question && answering.status === "choosing";
  const refused =
    choosing && cursor !== undefined ? objection(scene, telling, question.kind, cursor) : undefined;

  const interaction: Interaction = {
    onSelect(cell) {
      if (!question || question.kind === "digit") return;
      setTapped({ round: room.round, cell });
      answering.pick({
        cell: objection(scene, telling, question.kind, cell) ? undefined : cellName(geometry, cell),
      });
    },
    onDigit: (digit) => question?.kind !== "cell" && answering.pick({ digit }),
  };

  return (
    <BoardLayout
      class={`join-lesson join-size-${geometry.size}`}
      label={t.lesson}
      board={
        <SceneBoard
          scene={scene}
          revealed={revealed}
          zoom={zoomed ? "step" : undefined}
          selected={cursor ?? (named ? cellIndex(geometry, named) : undefined)}
          {...(choosing && interaction)}
        />
      }
      header={
        <div class="join-heading">
          <h1>{telling.title || t.lesson}</h1>
          <StageBadge stage={revealed ? "results" : scene.stage} />
          {hasAlphabets(geometry.size) && (
            <Button
              icon="zoom"
              label={shared.zoom}
              aria-pressed={zoomed}
              onClick={() => setZoomed(!zoomed)}
            />
          )}
        </div>
      }
      footer={question && <AnswerForm {...{ question, answering, refused, scene }} />}
    >
      {revealed ? (
        <>
          <OwnResult answer={room.answer} linked={scene} />
          <Tallies revealed={revealed} linked={scene} />
        </>
      ) : (
        <BeatList beats={spoken(telling)} size={geometry.size} alphabet={scene.alphabet} />
      )}
    </BoardLayout>
  );
}
