import { useLayoutEffect, useRef } from "preact/hooks";

/** Reports whether a control or a dialog has its own use for this key press. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  const activates = event.key === " " || event.key === "Enter";
  const controls = `input, select, textarea, dialog${activates ? ", button, a, summary" : ""}`;
  return event.target.closest(controls) !== null;
}

/** Page-wide keys, by `KeyboardEvent.key`. They give way to form controls and dialogs. */
export function useShortcuts(actions: Record<string, (event: KeyboardEvent) => void>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const action = latest.current[event.key];
      if (!action || isTaken(event)) return;
      event.preventDefault();
      action(event);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
