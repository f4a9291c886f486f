import { useRef } from "preact/hooks";
import type { Viewport } from "./viewport";

/** Pointer handlers with which a zoomed board is dragged, a cell at a time. */
export function usePan(view: Viewport, dragTo: (view: Viewport) => void) {
  const drag = useRef<{ x: number; y: number; view: Viewport; moved: boolean } | undefined>(undefined);
  return {
    onPointerDown({ clientX, clientY }: PointerEvent) {
      drag.current = { x: clientX, y: clientY, view, moved: false };
    },
    onPointerMove(event: PointerEvent & { currentTarget: Element }) {
      const start = drag.current;
      if (!start || event.buttons === 0) return;
      const cellSide = event.currentTarget.getBoundingClientRect().width / start.view.span;
      const rows = Math.round((start.y - event.clientY) / cellSide);
      const columns = Math.round((start.x - event.clientX) / cellSide);
      start.moved ||= rows !== 0 || columns !== 0;
      if (start.moved)
        dragTo({ ...start.view, row: start.view.row + rows, column: start.view.column + columns });
    },
    // The end of a drag must not select the cell that it ends on.
    onClickCapture(event: MouseEvent) {
      if (drag.current?.moved) event.stopPropagation();
      drag.current = undefined;
    },
  };
}
