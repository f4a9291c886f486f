import { useMessages } from "../../lib/i18n";
import { useStore } from "../../lib/store";
import { type Alphabet, hasAlphabets } from "../../sudoku/alphabet";
import { AlphabetSelect, LevelSelect, OnlyDigitSelect } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { messages } from "./messages";
import { alwaysCandidates, type Reasoning, wholeSteps } from "./settings";

/** How the board is shown. */
export interface View {
  alphabet?: Alphabet;
  /** 0 shows the marks of every digit. */
  onlyDigit: number;
  zoomed: boolean;
}

interface Props {
  size: number;
  reasoning: Reasoning;
  view: View;
  onReasoning(change: Partial<Reasoning>): void;
  onView(change: Partial<View>): void;
  onClose(): void;
}

export function OptionsDialog({ size, reasoning, view, onReasoning, onView, onClose }: Props) {
  const t = useMessages(messages);
  return (
    <Dialog title={t.options} onClose={onClose}>
      <LevelSelect
        label={t.techniques}
        anyLabel={t.allTechniques}
        value={reasoning.level}
        onChange={(level) => onReasoning({ level })}
      />
      <Switch
        label={t.dotsAsIGo}
        hint={t.dotsAsIGoHint}
        checked={reasoning.dotsAsIGo}
        onChange={(dotsAsIGo) => onReasoning({ dotsAsIGo })}
      />
      <Switch
        label={t.uniqueness}
        hint={t.uniquenessHint}
        checked={reasoning.uniqueness}
        onChange={(uniqueness) => onReasoning({ uniqueness })}
      />
      <Switch
        label={t.wholeSteps}
        hint={t.wholeStepsHint}
        checked={useStore(wholeSteps)}
        onChange={wholeSteps.set}
      />
      <Switch
        label={t.alwaysCandidates}
        hint={t.alwaysCandidatesHint}
        checked={useStore(alwaysCandidates)}
        onChange={alwaysCandidates.set}
      />
      <OnlyDigitSelect
        size={size}
        alphabet={view.alphabet}
        value={view.onlyDigit}
        onChange={(onlyDigit) => onView({ onlyDigit })}
      />
      {hasAlphabets(size) && (
        <AlphabetSelect
          size={size}
          value={view.alphabet ?? "mixed"}
          onChange={(alphabet) => onView({ alphabet })}
        />
      )}
    </Dialog>
  );
}
