import { type Cell, cellIndex, type Geometry, peersOf } from "../sudoku/geometry";
import type { Position } from "../sudoku/position";
import { usePointing } from "./pointing";
import { areaPath, cellBox, outlinePath } from "./units";

export interface HighlightOptions {
  /** Lights every cell and mark with this digit. */
  highlightDigit?: number;
  /** Shades the houses of the selected cell, or those of every cell with the highlighted digit. */
  highlightHouses?: "selection" | "digit";
}

interface Props extends HighlightOptions {
  position: Position;
  selected?: Cell;
}

export function Highlights({ position, selected, highlightDigit, highlightHouses }: Props) {
  const { geometry, digits } = position;
  const lit = highlightDigit ? [...digits.keys()].filter((cell) => digits[cell] === highlightDigit) : [];
  const sources = { digit: lit, selection: selected === undefined ? [] : [selected], none: [] }[
    highlightHouses ?? "none"
  ];
  return (
    <g>
      <path
        class="lit-houses"
        d={areaPath(geometry, new Set(sources.flatMap((cell) => peersOf(geometry, cell))))}
      />
      {lit.map((cell) => (
        <rect key={cell} class="lit-digit" {...cellBox(geometry, cell, 9)} rx={20} />
      ))}
    </g>
  );
}

/** Lights the cells whose words the pointer is on. */
export function PointedCells({ geometry }: { geometry: Geometry }) {
  const { pointed } = usePointing();
  if (pointed?.from !== "words") return null;
  const cells = pointed.cells.map((name) => cellIndex(geometry, name));
  return (
    <g class="pointed">
      <path class="pointed-fill" d={areaPath(geometry, cells)} />
      <path class="pointed-outline" d={outlinePath(geometry, cells)} />
    </g>
  );
}
