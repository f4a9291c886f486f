import { cellCorner, crossPath } from "../board/units";
import { cellIndex, type Geometry } from "../sudoku/geometry";
import { countOf, type Revealed, withUnchosen } from "./results";

/**
 * The cells that the class chose. The more chose one, the fuller it is; a tick or a cross says
 * whether they were right, and a badge how many they were, so that it is not taken for a digit.
 */
export function HeatMap({ geometry, revealed }: { geometry: Geometry; revealed: Revealed }) {
  const choices = withUnchosen(revealed);
  const cells = [...new Set(choices.flatMap(({ cell }) => cell ?? []))].map((name) => {
    const here = choices.filter(({ cell }) => cell === name);
    return { name, count: countOf(here), right: here.some(({ right }) => right) };
  });
  const most = Math.max(1, ...cells.map(({ count }) => count));
  return (
    <g>
      {cells.map(({ name, count, right }) => {
        const { x, y } = cellCorner(geometry, cellIndex(geometry, name));
        const level = (92 * count) / most;
        return (
          <g
            key={name}
            class={`class-heat tone-${right ? "good" : "bad"}`}
            data-heat={name}
            transform={`translate(${x} ${y})`}
          >
            <rect class="class-heat-cell" x={4} y={4} width={92} height={92} />
            <rect class="class-heat-level" x={4} y={96 - level} width={92} height={level} />
            <path d={right ? "M34 27l12 12 22-24" : crossPath({ x: 50, y: 27 }, 12)} />
            <rect class="class-heat-badge" x={8} y={48} width={84} height={45} rx={14} />
            <text x={50} y={86}>
              {count > 9 ? count : `${count}×`}
            </text>
          </g>
        );
      })}
    </g>
  );
}
