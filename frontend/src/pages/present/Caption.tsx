import type { Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Beat } from "../../api/types";
import { BeatText, type Notation } from "../../explain/BeatText";
import { classes } from "../../lib/classes";

export interface Pager {
  /** Turns to the next or the previous page of a long beat, and reports whether there was one. */
  turn(by: 1 | -1): boolean;
}

/** More than these would not fit, and a long chain has dozens. */
const mostShown = 6;

/**
 * Gives up the earlier beats, then the larger type, until the newest beat fits. What still
 * does not fit runs on into columns beyond the box. Returns how many pages those make.
 */
function paginate(list: HTMLElement): number {
  const items = [...list.querySelectorAll("li")];
  const pages = () => Math.round(list.scrollWidth / (list.clientWidth || 1)) || 1;
  delete list.dataset.tight;
  for (const item of items) item.hidden = false;
  for (const item of items.slice(0, -1)) item.hidden = pages() > 1;
  if (pages() > 1) list.dataset.tight = "";
  return pages();
}

/** The newest beat in large type, under as many of the earlier ones as there is room for. */
export function Caption({ beats, pager, ...notation }: Notation & { beats: Beat[]; pager: Ref<Pager> }) {
  const list = useRef<HTMLOListElement>(null);
  const shown = beats.map((beat, index) => ({ beat, key: `${index} ${beat.parts.map(({ text }) => text)}` }));
  const newest = shown.at(-1)?.key;
  const [pages, setPages] = useState(1);
  const [turned, setTurned] = useState({ newest, page: 0 });
  const page = turned.newest === newest ? Math.min(turned.page, pages - 1) : 0;

  // biome-ignore lint/correctness/useExhaustiveDependencies: new words need a new fit
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const refit = () => {
      setPages(paginate(element));
      element.scrollLeft = page * element.getBoundingClientRect().width;
    };
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(element);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [newest, page]);

  useImperativeHandle(pager, () => ({
    turn(by) {
      const exists = page + by >= 0 && page + by < pages;
      if (exists) setTurned({ newest, page: page + by });
      return exists;
    },
  }));

  return (
    <div class={classes("present-caption", page < pages - 1 && "has-more")}>
      <ol ref={list} aria-live="polite">
        {shown.slice(-mostShown).map(({ beat, key }) => (
          <li key={key}>
            <BeatText beat={beat} {...notation} />
          </li>
        ))}
      </ol>
    </div>
  );
}
