import { coordinates } from "../sudoku/geometry";
import type { Position } from "../sudoku/position";
import { type Figure, figureClass, withRole } from "./figures";
import { CELL } from "./units";
import { clamp, type Viewport } from "./viewport";

interface Props {
  position: Position;
  figures: readonly Figure[];
  view: Viewport;
  symbol: (digit: number) => string;
}

/** From the centre of the last cell in view: how far out a signpost stands, and how far aside if the cell has a digit. */
const [outwards, aside] = [33, 36];

/** On a zoomed board, shows the digit that a ray comes from at the place where the ray enters the view. */
export function Signposts({ position, figures, view, symbol }: Props) {
  const { geometry, digits } = position;
  const nearest = (at: number, first: number) => clamp(at, first, first + view.span - 1);

  const posts = withRole(figures, "ray").flatMap((ray) =>
    ray.cells.flatMap((cell) => {
      const source = coordinates(geometry, cell);
      const [row, column] = [nearest(source.row, view.row), nearest(source.column, view.column)];
      const [across, down] = [Math.sign(source.column - column), Math.sign(source.row - row)];
      const enters = ray.house?.startsWith(across ? "row" : "col") && !across !== !down;
      const digit = digits[cell];
      if (!enters || !digit) return [];
      const shift = digits[row * geometry.size + column] ? aside : 0;
      const x = (column + 0.5) * CELL + (across ? across * outwards : shift);
      const y = (row + 0.5) * CELL + (down ? down * outwards : shift);
      return [{ ray, text: symbol(digit), x, y, angle: (Math.atan2(down, across) * 180) / Math.PI }];
    }),
  );
  return (
    <g>
      {posts.map(({ ray, text, x, y, angle }) => (
        <g key={ray.key} class={`signpost ${figureClass(ray)}`} transform={`translate(${x} ${y})`}>
          <path d="M-18 -20h28l13 20l-13 20h-28z" transform={`rotate(${angle})`} />
          <text y={10} font-size={text.length > 1 ? 25 : 31}>
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}
