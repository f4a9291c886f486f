import { api } from "../../api/client";
import type { Step, Toolbox } from "../../api/types";
import { useReply } from "../../api/useReply";
import { StepExplanation } from "../../explain/StepExplanation";
import { useMessages } from "../../lib/i18n";
import { toBoardState } from "../../sudoku/line";
import type { Linked } from "../../sudoku/link";
import { applyStep, type Position } from "../../sudoku/position";
import { Button, LinkButton } from "../../ui/Button";
import { ErrorNotice, Waiting } from "../../ui/Notice";
import { messages } from "./messages";
import { StepList } from "./StepList";

interface Props {
  /** The board before the walkthrough's own step. */
  linked: Linked;
  taken: Step;
  toolbox: Toolbox;
  /** The move that the board is showing. */
  chosen?: Step;
  onChoose(step?: Step): void;
  addressFrom(position: Position): string;
  onClose(): void;
}

export function OtherMoves({ linked, taken, toolbox, chosen, onChoose, addressFrom, onClose }: Props) {
  const t = useMessages(messages);
  const { position, alphabet } = linked;
  const { reply, error, loading, retry } = useReply(api.steps, {
    ...toBoardState(position),
    ...toolbox,
    alphabet,
  });
  const moves = reply?.steps?.filter(({ text }) => text !== taken.text) ?? [];

  if (chosen) {
    return (
      <div class="walk-card stack">
        <div class="row">
          <Button class="walk-aside" variant="quiet" icon="back" ref={focus} onClick={() => onChoose()}>
            {t.backToMoves}
          </Button>
          <LinkButton
            class="walk-aside"
            variant="quiet"
            icon="flag"
            href={addressFrom(applyStep(position, chosen))}
          >
            {t.takeMove}
          </LinkButton>
        </div>
        <StepExplanation step={chosen} size={position.geometry.size} alphabet={alphabet} />
      </div>
    );
  }
  return (
    <div key="list" class="walk-card stack">
      <div class="walk-title">
        <h2>{t.otherMoves}</h2>
        <Button variant="quiet" icon="close" label={t.backToWalkthrough} ref={focus} onClick={onClose} />
      </div>
      {loading && <Waiting />}
      {error && <ErrorNotice error={error} onRetry={retry} />}
      {reply && moves.length === 0 && <p>{t.noOtherMoves}</p>}
      {moves.length > 0 && (
        <StepList
          label={t.otherMoves}
          steps={moves}
          linked={linked}
          onChoose={(index) => onChoose(moves[index])}
        />
      )}
    </div>
  );
}

/** The button that led here is gone, so the focus goes to the way back. */
function focus(button: HTMLElement | null): void {
  button?.focus();
}
