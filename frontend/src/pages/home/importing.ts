import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import { localError } from "../../api/error";
import type { Parsed, ParsedPuzzle, Wording } from "../../api/types";
import { fromBoardState } from "../../sudoku/line";
import type { Linked } from "../../sudoku/link";

/** Text that was typed or pasted, or a file that was chosen or dropped. */
export type Source = string | File;

/** A source, what the reader found in it, and the puzzle that was taken. */
export interface Imported {
  source: Source;
  parsed: Parsed;
  chosen: ParsedPuzzle;
}

export function linkedOf(puzzle: ParsedPuzzle): Linked {
  return { position: fromBoardState(puzzle), alphabet: puzzle.alphabet };
}

/** A little more than the reader accepts: a huge file is refused with its reason, without being sent whole. */
const mostBytesSent = 2 ** 20 + 1;

export async function readSource(source: Source, wording: Wording, signal?: AbortSignal): Promise<Parsed> {
  if (typeof source === "string")
    return api.parse({ ...wording, text: source.slice(0, mostBytesSent) }, signal);
  const bytes = await source
    .slice(0, mostBytesSent)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) throw localError("unreadable-file");
  return api.parseFile(bytes, wording, signal);
}

function sourceOf(transfer: DataTransfer | null): Source | undefined {
  return transfer?.getData("text/plain") || transfer?.files[0];
}

/** Takes what is pasted or dropped anywhere on the page, and reports whether a file is being held over it. */
export function usePasteAndDrop(onSource: (source: Source) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const take = (event: Event, source: Source | undefined) => {
      const typedInto =
        typeof source === "string" &&
        event.target instanceof Element &&
        event.target.matches("textarea, input[type=number]");
      if (!source || typedInto) return;
      event.preventDefault();
      onSource(source);
    };
    const onDragOver = (event: DragEvent) => {
      event.preventDefault();
      setHovering(!!event.dataTransfer?.types.includes("Files"));
    };
    const onDrop = (event: DragEvent) => {
      setHovering(false);
      take(event, event.dataTransfer?.files[0] ?? sourceOf(event.dataTransfer));
    };
    addEventListener("paste", (event) => take(event, sourceOf(event.clipboardData)), { signal });
    addEventListener("dragover", onDragOver, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setHovering(false), { signal });
    addEventListener("drop", onDrop, { signal });
    return () => controller.abort();
  }, [onSource]);
  return hovering;
}
