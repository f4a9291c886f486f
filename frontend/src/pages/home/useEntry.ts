import { useEffect, useState } from "preact/hooks";
import { useAddress } from "../../lib/useAddress";
import { type Entry, entryAddress, lastEntry } from "./entry";

const undoDepth = 500;

/** An entry with undo. It lives in the address, so that it survives a reload and Back. */
export function useEntry(first: Entry) {
  const [{ entry, past }, setState] = useState<{ entry: Entry; past: Entry[] }>({ entry: first, past: [] });
  const address = entryAddress(entry);
  const begun = entry.position.digits.some(Boolean);

  useAddress(address);
  useEffect(() => {
    if (begun) lastEntry.save(address);
  }, [begun, address]);

  return {
    entry,
    canUndo: past.length > 0,
    change: (edit: (entry: Entry) => Entry) =>
      setState((state) => ({
        entry: edit(state.entry),
        past: [...state.past.slice(-undoDepth), state.entry],
      })),
    undo: () =>
      setState((state) => ({ entry: state.past.at(-1) ?? state.entry, past: state.past.slice(0, -1) })),
  };
}
