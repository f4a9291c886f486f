import { useEffect, useState } from "preact/hooks";
import type { Parsed, ParsedPuzzle, ParseRequest } from "../../api/types";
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

/** A file goes as bytes, because only the reader can tell its encoding. */
export async function parseRequest(source: Source): Promise<ParseRequest> {
  if (typeof source === "string") return { text: source.slice(0, mostBytesSent) };
  const bytes = new Uint8Array(await source.slice(0, mostBytesSent).arrayBuffer());
  return { data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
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
