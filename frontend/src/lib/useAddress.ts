import { useLayoutEffect, useRef } from "preact/hooks";
import { replaceAddress, route } from "./router";

/** Browsers allow about a hundred changes of address in a row; after this many, they are spaced out. */
const burst = 40;
const pauseMs = 400;

/** Keeps the address in step with a page's state, however fast that changes. */
export function useAddress(address: string): void {
  const visit = useRef(route.get().visit);
  const busyUntil = useRef(0);
  useLayoutEffect(() => {
    const write = () => {
      busyUntil.current = Math.max(busyUntil.current, Date.now()) + pauseMs;
      // A page stays on screen while the next one loads, but the address is no longer its own.
      if (route.get().visit === visit.current) replaceAddress(address);
    };
    const wait = busyUntil.current - burst * pauseMs - Date.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [address]);
}
