import { useLayoutEffect, useRef } from "preact/hooks";
import { useShortcuts } from "../../lib/keys";
import { type Game, moveTo, puzzleOf, redo, undo } from "./game/game";
import type { Tutor } from "./help/useTutor";
import type { Playing } from "./saving/useGame";
import type { Input, Remark } from "./useInput";

export type Commands = ReturnType<typeof commandsOf>;

/** What buttons and keys can ask for. */
export function commandsOf({ change }: Playing, tutor: Tutor, input: Input) {
  const ofTutor = (request: () => void) => () => {
    input.say();
    request();
  };
  const ofGame = (edit: (game: Game) => Game, remark?: Remark) => () => {
    tutor.close();
    change(edit);
    input.say(remark);
  };
  return {
    hint: ofTutor(tutor.press),
    check: ofTutor(() => tutor.ask({ kind: "check" })),
    solvable: ofTutor(() => tutor.ask({ kind: "solvable" })),
    backToCorrect: ofTutor(tutor.goBackToCorrect),
    close: ofTutor(tutor.close),
    undo: ofGame(undo),
    redo: ofGame(redo),
    setCheckpoint: ofGame((game) => ({ ...game, checkpoint: game.position }), "checkpoint-set"),
    toCheckpoint: ofGame((game) => moveTo(game, game.checkpoint ?? game.position), "checkpoint-restored"),
    restart: ofGame((game) => moveTo(game, puzzleOf(game.position)), "restarted"),
  };
}

/** No letter is a shortcut, since letters are digits on the big boards. KeysDialog lists them all. */
export function useGameKeys(commands: Commands, nextTool: () => void): void {
  useShortcuts({
    "?": commands.hint,
    "/": commands.hint,
    "=": commands.check,
    Escape: commands.close,
    " ": nextTool,
  });

  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      latest.current[key === "y" || event.shiftKey ? "redo" : "undo"]();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
