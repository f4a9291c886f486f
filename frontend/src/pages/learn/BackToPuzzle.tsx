import { useMessages } from "../../lib/i18n";
import { previousPath } from "../../lib/router";
import { Button } from "../../ui/Button";
import { messages } from "./messages";

/** Reports whether the lesson was opened from a hint, a finished game or a walkthrough. */
export function cameFromPuzzle(): boolean {
  return /^\/(play|walkthrough|join)\b/.test(previousPath() ?? "");
}

export function BackToPuzzle({ iconOnly }: { iconOnly?: boolean }) {
  const t = useMessages(messages);
  return (
    <Button
      variant={iconOnly ? "plain" : "primary"}
      icon="back"
      label={t.backToPuzzle}
      onClick={() => history.back()}
    >
      {!iconOnly && t.backToPuzzle}
    </Button>
  );
}
