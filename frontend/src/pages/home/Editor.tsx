import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { useReply } from "../../api/useReply";
import { Board } from "../../board/Board";
import { tooSmallToRead } from "../../board/viewport";
import { useMessages } from "../../lib/i18n";
import { usePageTitle } from "../../lib/router";
import { hasAlphabets } from "../../sudoku/alphabet";
import type { Cell } from "../../sudoku/geometry";
import { formatLine } from "../../sudoku/line";
import { clashingCells, type Position, remainingCandidates } from "../../sudoku/position";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/fields";
import { Keypad } from "../../ui/Keypad";
import { Diagnosis, differencesAreFew, verdictShapes } from "./Diagnosis";
import { EntryTools } from "./EntryTools";
import { type Entry, finished, withEntered, withRegions } from "./entry";
import { editorMessages } from "./messages";
import { Brushes, ReadyLayouts, RegionTints } from "./RegionTools";
import { useEntry } from "./useEntry";
import { WaysOn } from "./WaysOn";
import "./editor.css";

type Mode = "givens" | "own" | "regions";

/** The check waits for a pause in the typing. */
const typingPauseMs = 300;

interface Props {
  first: Entry;
  /** What the reader said about the text that this entry came from. */
  source?: ComponentChildren;
  onPaste(): void;
}

export function Editor({ first, source, onPaste }: Props) {
  const t = useMessages(editorMessages);
  usePageTitle(t.title);
  const { entry, change, undo, canUndo } = useEntry(first);
  const linked = finished(entry);
  const [chosenMode, setMode] = useState<Mode>(linked ? "givens" : "regions");
  const [chosenCell, select] = useState<Cell>(0);
  const [brush, setBrush] = useState(0);
  const [chosenZoom, setZoomed] = useState<boolean>();
  const [differencesFor, setDifferencesFor] = useState<Entry>();

  const { position, alphabet } = entry;
  const { geometry } = position;
  const modes: Mode[] = entry.board === "irregular" ? ["givens", "own", "regions"] : ["givens", "own"];
  const mode = modes.includes(chosenMode) ? chosenMode : "givens";
  const painting = mode === "regions";
  const zoomed = chosenZoom ?? tooSmallToRead(geometry.size);
  const lastCell = position.digits.length - 1;
  const selected = Math.min(chosenCell, lastCell);

  const request = linked && { puzzle: formatLine(linked.position), alphabet, diagnose: true };
  const check = useReply(api.solve, request, { delay: typingPauseMs });
  const verdict = check.reply;
  const showsDifferences = differencesFor === entry || differencesAreFew(verdict, position);

  const edit = (alter: (position: Position) => Position) =>
    change((now) => ({ ...now, position: alter(now.position) }));
  const moveBy = (cell: Cell, offset: number) => select(Math.max(0, Math.min(cell + offset, lastCell)));

  function enter(digit: number, cell: Cell, offset = 1): void {
    const wouldLoseGiven = mode === "own" && position.givens[cell] && !digit;
    if (!wouldLoseGiven) edit((now) => withEntered(now, cell, digit, mode === "givens"));
    moveBy(cell, offset);
  }

  function erase(cell: Cell, key: string): void {
    if (key !== "Backspace") enter(0, cell, key === "Delete" ? 0 : 1);
    else enter(0, position.digits[cell] ? cell : Math.max(cell - 1, 0), 0);
  }

  function paint(cell: Cell): void {
    if (geometry.regions[cell] !== brush)
      edit((now) => withRegions(now, now.geometry.regions.with(cell, brush)));
  }

  const boardBox = useRef<HTMLDivElement>(null);
  useEffect(
    () => boardBox.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true }),
    [],
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === " " && !painting) moveBy(selected, 1);
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
    else return;
    event.preventDefault();
  }

  return (
    <BoardLayout
      class={`editor editor-${geometry.size}`}
      label={t.panel}
      board={
        // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys that the board's cells leave
        <div ref={boardBox} onKeyDown={onKeyDown}>
          <Board
            position={painting ? position : (linked ?? entry).position}
            alphabet={alphabet}
            beats={painting || !verdict ? [] : [{ shapes: verdictShapes(verdict, showsDifferences) }]}
            candidates={writtenMarks(position)}
            selected={selected}
            zoom={zoomed ? "selection" : undefined}
            onSelect={select}
            {...(painting
              ? {
                  onPaint: paint,
                  onDigit: (digit) => setBrush(digit - 1),
                  underlay: <RegionTints geometry={geometry} />,
                }
              : { onDigit: (digit, cell) => enter(digit, cell), onErase: erase })}
          />
        </div>
      }
      header={
        <div class="editor-header">
          <h1>{t.title}</h1>
          <Segments
            label={t.entering}
            hideLabel
            value={mode}
            options={modes.map((value) => ({ value, label: t.modes[value] }))}
            onChange={setMode}
          />
          {hasAlphabets(geometry.size) && (
            <Button icon="zoom" label={t.zoom} aria-pressed={zoomed} onClick={() => setZoomed(!zoomed)} />
          )}
          <Button icon="undo" label={t.undo} aria-disabled={!canUndo} onClick={undo} />
        </div>
      }
      footer={
        <>
          {painting ? (
            <Brushes geometry={geometry} brush={brush} onBrush={setBrush} />
          ) : (
            <Keypad
              size={geometry.size}
              alphabet={alphabet}
              onDigit={(digit) => enter(digit, selected)}
              onErase={() => enter(0, selected, 0)}
            />
          )}
          <WaysOn
            linked={linked}
            hopeless={verdict?.status === "none" || clashingCells(position).length > 0}
          />
        </>
      }
    >
      <Diagnosis
        entry={entry}
        check={check}
        showsDifferences={showsDifferences}
        onShowDifferences={() => setDifferencesFor(entry)}
        onCorrect={(corrected) => edit(() => corrected)}
      />
      {source}
      {painting && geometry.size === 9 && (
        <ReadyLayouts geometry={geometry} onChoose={(regions) => edit((now) => withRegions(now, regions))} />
      )}
      <p class="muted">{t.help[mode]}</p>
      <EntryTools entry={entry} onChange={change} onPaste={onPaste} />
    </BoardLayout>
  );
}

/** A pasted grid of candidates arrives as what it rules out. */
function writtenMarks(position: Position) {
  return position.eliminated.some(Boolean) ? remainingCandidates(position) : position.notes;
}
