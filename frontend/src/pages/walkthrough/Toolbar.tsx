import { useMessages } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import { shareMessages } from "../../ui/ShareDialog";
import { messages } from "./messages";

export type DialogName = "steps" | "options" | "share";

interface Props {
  heading: string;
  /** Undefined on boards too small to zoom. */
  zoomed?: boolean;
  onZoom(zoomed: boolean): void;
  onOpen(dialog: DialogName): void;
}

export function Toolbar({ heading, zoomed, onZoom, onOpen }: Props) {
  const t = useMessages(messages);
  const share = useMessages(shareMessages);
  return (
    <div class="walk-title">
      <h1>{heading}</h1>
      {zoomed !== undefined && (
        <Button
          variant="quiet"
          icon="zoom"
          label={t.zoom}
          aria-pressed={zoomed}
          onClick={() => onZoom(!zoomed)}
        />
      )}
      <Button variant="quiet" icon="list" label={t.steps} onClick={() => onOpen("steps")} />
      <Button variant="quiet" icon="settings" label={t.options} onClick={() => onOpen("options")}>
        <span class="walk-wide-only">{t.options}</span>
      </Button>
      <Button variant="quiet" icon="share" label={share.title} onClick={() => onOpen("share")} />
    </div>
  );
}
