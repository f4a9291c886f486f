import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Pointing } from "../board/pointing";
import { classes } from "../lib/classes";
import { MoreBelow } from "./MoreBelow";
import "./board-layout.css";

interface Props {
  board: ComponentChildren;
  /** Stays at the top of the panel. */
  header?: ComponentChildren;
  /** Stays at the bottom of the panel. */
  footer?: ComponentChildren;
  /** The part of the panel that scrolls, and its name for screen readers. */
  children: ComponentChildren;
  label: string;
  class?: string;
}

/** Fills the screen with a board and a panel: side by side when it is wide, one over the other when it is tall. */
export function BoardLayout({ board, header, footer, children, label, class: extra }: Props) {
  const body = useRef<HTMLElement>(null);
  return (
    <Pointing>
      <div class={classes("board-layout", extra)}>
        <div class="board-layout-board">{board}</div>
        <div class="board-layout-panel">
          {header && <div class="board-layout-header">{header}</div>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section ref={body} class="board-layout-body" aria-label={label} tabIndex={0}>
            {children}
          </section>
          <MoreBelow panel={body} />
          {footer && <div class="board-layout-footer">{footer}</div>}
        </div>
      </div>
    </Pointing>
  );
}
