import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming while a class thinks, where the browser allows that. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // The lock is lost whenever the page is hidden.
    const take = () => {
      if (!document.hidden) held = navigator.wakeLock?.request().catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
