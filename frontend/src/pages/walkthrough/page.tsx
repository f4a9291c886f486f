import { useMemo, useState } from "preact/hooks";
import type { Step } from "../../api/types";
import { useWalkthrough } from "../../api/useWalkthrough";
import { Board } from "../../board/Board";
import { tooSmallToRead } from "../../board/viewport";
import { useMessages } from "../../lib/i18n";
import { useShortcuts } from "../../lib/keys";
import { type PageProps, usePageTitle } from "../../lib/router";
import { useStore } from "../../lib/store";
import { useAddress } from "../../lib/useAddress";
import { hasAlphabets } from "../../sudoku/alphabet";
import { toBoardState } from "../../sudoku/line";
import { type Linked, linkTo, readQuery } from "../../sudoku/link";
import { type Position, remainingCandidates } from "../../sudoku/position";
import { BoardLayout } from "../../ui/BoardLayout";
import { BadLink } from "../../ui/DeadEnd";
import { Dialog } from "../../ui/Dialog";
import { Waiting } from "../../ui/Notice";
import { ShareDialog } from "../../ui/ShareDialog";
import { Controls } from "./Controls";
import { type Cursor, end, readCursor, start, wholeStep, writeCursor } from "./cursor";
import { messages } from "./messages";
import { OptionsDialog, type View } from "./OptionsDialog";
import { OtherMoves } from "./OtherMoves";
import { Overview } from "./Overview";
import { Refusal } from "./Refusal";
import { Scrubber } from "./Scrubber";
import { StepCard } from "./StepCard";
import { StepList } from "./StepList";
import { candidatesFrom, positionAt } from "./scene";
import { alwaysCandidates, type Reasoning, readReasoning, toolboxOf, writeReasoning } from "./settings";
import { type DialogName, Toolbar } from "./Toolbar";
import { usePlayer } from "./usePlayer";
import "./walkthrough.css";

export default function WalkthroughPage({ query }: PageProps) {
  const opened = useMemo(() => readQuery(query), [query]);
  return "problem" in opened ? (
    <BadLink problem={opened.problem} />
  ) : (
    <Walkthrough opened={opened} query={query} />
  );
}

function Walkthrough({ opened, query }: { opened: Linked; query: URLSearchParams }) {
  const t = useMessages(messages);
  usePageTitle(t.title);
  const puzzle = opened.position;
  const { size } = puzzle.geometry;

  const [reasoning, setReasoning] = useState(() => readReasoning(query));
  const [view, setView] = useState<View>({
    alphabet: opened.alphabet,
    onlyDigit: 0,
    zoomed: tooSmallToRead(size),
  });
  const [dialog, setDialog] = useState<DialogName>();
  /** A look at the other moves, which lasts until the walkthrough moves on. */
  const [detour, setDetour] = useState<{ at: Cursor; chosen?: Step }>();

  const { alphabet } = view;
  const linked = useMemo(() => ({ position: puzzle, alphabet }), [puzzle, alphabet]);
  const toolbox = toolboxOf(reasoning);
  const walkthrough = useWalkthrough({
    ...toBoardState(puzzle),
    ...toolbox,
    dotsAsIGo: reasoning.dotsAsIGo,
    alphabet,
  });
  const { steps, verdict, state } = walkthrough;
  const player = usePlayer(walkthrough, readCursor(query));
  const { cursor, index, step } = player;
  const position = useMemo(
    () => positionAt(puzzle, { steps, verdict }, cursor.step),
    [puzzle, steps, verdict, cursor.step],
  );
  const always = useStore(alwaysCandidates);

  const addressAt = (position: Position, place: Cursor) =>
    linkTo("/walkthrough", { position, alphabet }, { ...writeReasoning(reasoning), ...writeCursor(place) });
  useAddress(addressAt(puzzle, cursor));
  useShortcuts({
    ArrowRight: player.next,
    ArrowLeft: player.back,
    ArrowDown: player.nextStep,
    ArrowUp: player.previousStep,
    Home: () => player.goTo(start),
    End: () => player.goTo(end),
    " ": player.togglePlaying,
  });

  if (state === "failed" || (verdict && !verdict.solution)) {
    return (
      <Refusal linked={linked} verdict={verdict} error={walkthrough.error} onRetry={walkthrough.retry} />
    );
  }

  function changeReasoning(change: Partial<Reasoning>): void {
    setReasoning({ ...reasoning, ...change });
    player.goTo(start);
  }

  const close = () => setDialog(undefined);
  const aside = detour?.at === cursor ? detour : undefined;
  const firstWithCandidates = always ? 0 : candidatesFrom(puzzle, walkthrough);
  const withCandidates =
    cursor.step >= firstWithCandidates || step?.needsCandidates || aside?.chosen?.needsCandidates;
  const count = `${steps.length}${state === "done" ? "" : "+"}`;
  const heading = index === 0 ? t.start : player.atEnd ? t.end : t.stepOf(index, count);
  const stepList = (
    <StepList
      label={t.steps}
      steps={steps}
      linked={linked}
      current={index - 1}
      onChoose={(chosen) => {
        player.goTo(wholeStep(chosen + 1));
        close();
      }}
    />
  );

  return (
    <BoardLayout
      class="walk"
      label={t.explanation}
      board={
        <Board
          position={position}
          alphabet={alphabet}
          beats={aside ? aside.chosen?.beats : player.beats}
          candidates={withCandidates ? remainingCandidates(position) : undefined}
          onlyDigit={view.onlyDigit}
          zoom={view.zoomed ? "step" : undefined}
        />
      }
      header={
        <Toolbar
          heading={heading}
          zoomed={hasAlphabets(size) ? view.zoomed : undefined}
          onZoom={(zoomed) => setView({ ...view, zoomed })}
          onOpen={setDialog}
        />
      }
      footer={
        <>
          {step && <div class="walk-list">{stepList}</div>}
          <Scrubber
            steps={steps}
            index={index}
            description={heading}
            onScrub={(to) => player.goTo(wholeStep(to))}
          />
          <Controls player={player} />
        </>
      }
    >
      {(state === "reconnecting" || state === "busy") && <Waiting>{t[state]}</Waiting>}
      {state === "loading" && !step && <Waiting>{t.working}</Waiting>}
      {step && aside && (
        <OtherMoves
          linked={{ position, alphabet }}
          taken={step}
          toolbox={toolbox}
          chosen={aside.chosen}
          onChoose={(chosen) => setDetour({ at: cursor, chosen })}
          addressFrom={(after) => addressAt(after, wholeStep(1))}
          onClose={() => setDetour(undefined)}
        />
      )}
      {step && !aside && (
        <StepCard
          step={step}
          player={player}
          size={size}
          alphabet={alphabet}
          introducesCandidates={index === firstWithCandidates}
          onOtherMoves={() => {
            player.goTo(cursor);
            setDetour({ at: cursor });
          }}
        />
      )}
      {verdict && (index === 0 || player.atEnd) && (
        <Overview
          walkthrough={walkthrough}
          linked={linked}
          atEnd={player.atEnd}
          onShowSolution={() => player.goTo(end)}
          onAllowAll={
            reasoning.level || !reasoning.uniqueness
              ? () => changeReasoning({ level: "", uniqueness: true })
              : undefined
          }
        />
      )}
      {dialog === "steps" && (
        <Dialog class="walk-list-dialog" title={t.steps} onClose={close}>
          {stepList}
        </Dialog>
      )}
      {dialog === "options" && (
        <OptionsDialog
          size={size}
          reasoning={reasoning}
          view={view}
          onReasoning={changeReasoning}
          onView={(change) => setView({ ...view, ...change })}
          onClose={close}
        />
      )}
      {dialog === "share" && (
        <ShareDialog linked={linked} address={addressAt(puzzle, cursor)} onClose={close} />
      )}
    </BoardLayout>
  );
}
