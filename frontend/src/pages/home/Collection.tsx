import { useState } from "preact/hooks";
import type { ParsedPuzzle } from "../../api/types";
import { Board } from "../../board/Board";
import { useMessages } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import { linkedOf } from "./importing";
import { importMessages } from "./messages";

const perPage = 6;

/** The puzzles of a file, a page at a time: there may be thousands. */
export function Collection({
  puzzles,
  onChoose,
}: {
  puzzles: ParsedPuzzle[];
  onChoose(puzzle: ParsedPuzzle): void;
}) {
  const t = useMessages(importMessages);
  const [first, setFirst] = useState(0);
  const shown = puzzles.slice(first, first + perPage);
  const show = (index: number) => index >= 0 && index < puzzles.length && setFirst(index - (index % perPage));
  return (
    <>
      <ul class="collection-puzzles">
        {shown.map((puzzle, offset) => (
          <li key={first + offset}>
            <Button onClick={() => onChoose(puzzle)}>
              <span aria-hidden="true">
                <Board {...linkedOf(puzzle)} variant="thumbnail" />
              </span>
              <span>{puzzle.title || t.numbered(first + offset + 1)}</span>
            </Button>
          </li>
        ))}
      </ul>
      {puzzles.length > perPage && (
        <div class="row collection-pages">
          <Button
            icon="back"
            label={t.earlier}
            aria-disabled={first === 0}
            onClick={() => show(first - perPage)}
          />
          <span aria-live="polite">{t.page(first + 1, first + shown.length, puzzles.length)}</span>
          <Button
            icon="next"
            label={t.later}
            aria-disabled={first + perPage >= puzzles.length}
            onClick={() => show(first + perPage)}
          />
          <label>
            {t.goTo}
            <input
              class="input"
              type="number"
              min={1}
              max={puzzles.length}
              onInput={({ currentTarget }) => show(currentTarget.valueAsNumber - 1)}
            />
          </label>
        </div>
      )}
    </>
  );
}
