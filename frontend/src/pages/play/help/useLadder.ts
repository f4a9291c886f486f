import { useEffect } from "preact/hooks";
import { api } from "../../../api/client";
import type { Help, Question, Toolbox, Wording } from "../../../api/types";
import { useReply } from "../../../api/useReply";
import { useStore } from "../../../lib/store";
import { cellIndex } from "../../../sudoku/geometry";
import type { Position } from "../../../sudoku/position";
import { type Game, noteHint, noteMistake } from "../game/game";
import type { Playing } from "../saving/useGame";
import { askAbout, lastAsked } from "./asked";
import { boardKey } from "./boardKey";

/** Keeps what the summary at the end needs to know of a hint. */
function record(game: Game, { steps = [], mistakes = [] }: Help): Game {
  const { geometry } = game.position;
  const placed = steps.at(-1)?.place?.[0];
  if (placed) {
    const techniques = [...new Set(steps.map(({ technique }) => technique))];
    return noteHint(game, { cell: cellIndex(geometry, placed.cell), techniques });
  }
  return mistakes[0] ? noteMistake(game, cellIndex(geometry, mistakes[0])) : game;
}

/** A hint and the rung reached. It is open only while the board is one that it holds for. */
export function useLadder({ game, change }: Playing, options: Toolbox & Wording) {
  const asked = useStore(lastAsked);
  const open = asked?.holdsFor.includes(boardKey(game.position)) ? asked : undefined;
  const pending = useReply(api.hint, open && { ...open.board, ...options, ask: open.ask });
  const help = pending.reply;
  const top = (help?.rungs?.length ?? 1) - 1;
  const rung = Math.min(open?.rung ?? 0, top);

  useEffect(() => {
    if (help) change((game) => record(game, help));
  }, [help, change]);

  return {
    ...pending,
    isOpen: open !== undefined,
    rung,
    atTop: rung === top,
    start: (ask?: Question) => askAbout(game.position, ask),
    climb: () => lastAsked.set(open && { ...open, rung: rung + 1 }),
    /** Keeps the hint open on a board that differs only by further marks. */
    extendTo: (position: Position) =>
      lastAsked.set(open && { ...open, holdsFor: [...open.holdsFor, boardKey(position)] }),
    close: () => lastAsked.set(undefined),
  };
}
