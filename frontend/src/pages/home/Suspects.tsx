import type { Suspect, Verdict } from "../../api/types";
import { useMessages } from "../../lib/i18n";
import { symbolOf } from "../../sudoku/alphabet";
import { cellIndex, coordinates } from "../../sudoku/geometry";
import type { Position } from "../../sudoku/position";
import { Button } from "../../ui/Button";
import { type Entry, withEntered } from "./entry";
import { editorMessages } from "./messages";

const mostShown = 3;

/** The likeliest typos. A clash shows its own cells, so there only a sure cure is worth offering. */
export function likelySuspects({ suspects = [], conflicts }: Verdict): Suspect[] {
  return suspects.filter(({ unique, moveTo }) => !conflicts || unique || moveTo).slice(0, mostShown);
}

function corrected(position: Position, { cell, digit, replacement, moveTo }: Suspect): Position {
  const write = (on: Position, name: string, written: number) =>
    withEntered(on, cellIndex(on.geometry, name), written, true);
  return moveTo ? write(write(position, cell, 0), moveTo, digit) : write(position, cell, replacement);
}

interface Props {
  entry: Entry;
  verdict: Verdict;
  onCorrect(position: Position): void;
}

/** A button for each likely typo, which corrects it. */
export function Suspects({ entry: { position, alphabet }, verdict, onCorrect }: Props) {
  const t = useMessages(editorMessages);
  const { geometry } = position;
  const symbol = (digit: number) => symbolOf(digit, geometry.size, alphabet);
  const place = (name: string) => {
    const { row, column } = coordinates(geometry, cellIndex(geometry, name));
    return [row + 1, column + 1] as const;
  };
  return (
    <>
      {likelySuspects(verdict).map((suspect) => {
        const { cell, digit, replacement, moveTo, unique } = suspect;
        return (
          <Button key={cell} class="suspect" onClick={() => onCorrect(corrected(position, suspect))}>
            {moveTo
              ? t.move(...place(moveTo), symbol(digit))
              : t.replace(...place(cell), symbol(digit), symbol(replacement))}
            {(unique || moveTo) && <span class="badge tone-good">{t.onlySolution}</span>}
          </Button>
        );
      })}
    </>
  );
}
