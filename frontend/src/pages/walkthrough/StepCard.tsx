import type { Step } from "../../api/types";
import type { Notation } from "../../explain/BeatText";
import { StepExplanation } from "../../explain/StepExplanation";
import { useMessages } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { messages } from "./messages";
import type { Player } from "./usePlayer";

interface Props extends Notation {
  step: Step;
  player: Player;
  /** This is the first step with every candidate on the board. */
  introducesCandidates: boolean;
  onOtherMoves(): void;
}

export function StepCard({ step, player, introducesCandidates, onOtherMoves, ...notation }: Props) {
  const t = useMessages(messages);
  return (
    <div class="walk-card stack">
      {introducesCandidates && <Notice>{t.candidatesAppear}</Notice>}
      <StepExplanation step={step} told={player.cursor.told} {...notation} />
      <div class="row walk-asides">
        {player.alternative !== undefined && (
          <Button class="walk-aside" variant="quiet" icon="swap" onClick={player.toggleAlternative}>
            {player.alternative ? t.firstWay : t.alternative}
          </Button>
        )}
        <Button class="walk-aside" variant="quiet" icon="bulb" onClick={onOtherMoves}>
          {t.otherMoves}
        </Button>
      </div>
    </div>
  );
}
