import { useLayoutEffect, useRef } from "preact/hooks";
import type { Beat } from "../api/types";
import { classes } from "../lib/classes";
import { BeatText, type Notation } from "./BeatText";

/** The beats told so far. Each new one is announced and scrolled into view. */
export function BeatList({ beats, ...notation }: Notation & { beats: readonly Beat[] }) {
  const list = useRef<HTMLOListElement>(null);
  const newest = beats.at(-1);

  useLayoutEffect(() => {
    if (newest) list.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [newest]);

  return (
    <ol ref={list} class="beats" aria-live="polite">
      {beats.map((beat, index) => (
        <li
          key={`${index} ${beat.parts.map(({ text }) => text)}`}
          class={classes(beat === newest && "is-current")}
        >
          <BeatText beat={beat} {...notation} />
        </li>
      ))}
    </ol>
  );
}
