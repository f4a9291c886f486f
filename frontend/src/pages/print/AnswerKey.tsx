import { useMemo } from "preact/hooks";
import type { Candidate } from "../../api/types";
import { Board } from "../../board/Board";
import { BeatText, type Notation } from "../../explain/BeatText";
import { classes } from "../../lib/classes";
import { useMessages } from "../../lib/i18n";
import { type Alphabet, symbolOf } from "../../sudoku/alphabet";
import { fromBoardState } from "../../sudoku/line";
import { ItemHeading, labelOf, SheetLetter } from "./labels";
import { messages } from "./messages";
import type { SheetProps } from "./Sheet";
import { candidatesFor, filledIn, printedPosition, solvedPosition } from "./scene";
import type { Item, WantedMove } from "./useWorksheet";

/** An explanation with more characters than this runs in columns under the boards, not beside them. */
const longestBeside = 620;

/** The key to one sheet. It starts a page, and flows over as many as it needs. */
export function AnswerKey({ items, settings, title }: SheetProps) {
  const t = useMessages(messages);
  const { a: alphabet } = settings;
  const lettered = settings.sheets > 1;
  const answers = useMemo(
    () => items.map((item) => <Answer key={item.number} {...{ item, alphabet, lettered }} />),
    [items, alphabet, lettered],
  );
  return (
    <div class="print-key" data-board={settings.board}>
      <div class="print-head">
        <h2>
          {t.answerKey}
          <small>{[title, !settings.p && t.set(settings.seed)].filter(Boolean).join(" · ")}</small>
        </h2>
        {lettered && <SheetLetter letter={items[0]?.sheet ?? ""} />}
      </div>
      {answers}
    </div>
  );
}

interface AnswerProps {
  item: Item;
  alphabet: Alphabet;
  lettered: boolean;
}

function Answer({ item, alphabet, lettered }: AnswerProps) {
  const t = useMessages(messages);
  const label = labelOf(item, lettered);
  const printed = printedPosition(item);
  const notation = { size: printed.geometry.size, alphabet };
  const step = item.key?.step;
  const before = item.key && filledIn(printed, fromBoardState(item.key.board));
  return (
    <div class={classes("print-answer", (step?.text.length ?? 0) > longestBeside && "is-long")}>
      <div class="print-solution">
        <ItemHeading item={item} label={label} />
        <Board
          variant="print"
          position={solvedPosition(item)}
          alphabet={alphabet}
          label={t.solutionOf(label)}
          edgeNumbers={false}
        />
      </div>
      {step && before && (
        <>
          <div class="print-step">
            <Board
              variant="print"
              position={before}
              alphabet={alphabet}
              label={t.keyStepOf(label)}
              beats={step.beats}
              candidates={candidatesFor(before, step)}
            />
          </div>
          <div class="print-reasoning">
            <h4>{item.move ? t.answer : t.keyStep(step.name)}</h4>
            <ol>
              {step.beats.map((beat, index) => (
                <li key={index}>
                  <BeatText beat={beat} {...notation} />
                </li>
              ))}
            </ol>
            {item.move && <OtherAnswers move={item.move} {...notation} />}
          </div>
        </>
      )}
      {item.ambiguous && <p class="print-reasoning">{t.ambiguous}</p>}
    </div>
  );
}

function OtherAnswers({ move: { others, moreOthers }, size, alphabet }: Notation & { move: WantedMove }) {
  const t = useMessages(messages);
  if (!others) return null;
  const list = (marks: Candidate[]) =>
    [...new Set(marks.map(({ digit }) => digit))]
      .map((digit) =>
        t.digitIn(
          symbolOf(digit, size, alphabet),
          marks.flatMap((mark) => (mark.digit === digit ? mark.cell : [])).join(", "),
        ),
      )
      .join(", ");
  const answers = others.map(({ place, dots, eliminate = [] }) => {
    if (place) return list(place);
    return dots ? t.dotsFor(list(dots)) : t.crossOut(list(eliminate));
  });
  return <p class="print-others">{t.alsoRight(answers.join("; "), !!moreOthers)}</p>;
}
