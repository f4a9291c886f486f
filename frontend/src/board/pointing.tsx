import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";

/** The cells, by name, that the pointer is on: through words that name them, or on the board itself. */
interface Pointed {
  from: "words" | "board";
  cells: readonly string[];
}

const PointingContext = createContext<{ pointed?: Pointed; point(pointed?: Pointed): void }>({ point() {} });

/** Ties a board to the sentences about it, so that pointing at either lights the other. */
export function Pointing({ children }: { children: ComponentChildren }) {
  const [pointed, point] = useState<Pointed>();
  const value = useMemo(() => ({ pointed, point }), [pointed]);
  return <PointingContext.Provider value={value}>{children}</PointingContext.Provider>;
}

export function usePointing() {
  return useContext(PointingContext);
}
