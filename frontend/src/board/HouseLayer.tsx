import { type Geometry, houseCells } from "../sudoku/geometry";
import { type Figure, figureClass, withRole } from "./figures";
import { areaPath, CELL, cellCorner, outlinePath } from "./units";
import type { Viewport } from "./viewport";

interface Props {
  geometry: Geometry;
  figures: readonly Figure[];
}

/** The houses that are spoken of, once for each look. */
function houseFigures(figures: readonly Figure[]): Figure[] {
  const looks = withRole(figures, "cover", "house", "missing").map(
    (figure): Figure => (figure.role === "missing" ? { ...figure, role: "house" } : figure),
  );
  return [...new Map(looks.map((figure) => [`${figure.role} ${figure.house}`, figure])).values()];
}

export function HouseFills({ geometry, figures }: Props) {
  return (
    <g>
      {houseFigures(figures).map(({ key, role, house }) => (
        <path
          key={key}
          class={`house-fill role-${role}`}
          d={areaPath(geometry, houseCells(geometry, house))}
        />
      ))}
    </g>
  );
}

export function HouseOutlines({ geometry, figures }: Props) {
  const regionRays = withRole(figures, "ray").filter(({ house }) => house?.startsWith("region"));
  return (
    <g>
      {[...regionRays, ...houseFigures(figures)].map((figure) => (
        <path
          key={figure.key}
          class={`house-outline ${figureClass(figure)}`}
          d={outlinePath(geometry, houseCells(geometry, figure.house))}
        />
      ))}
    </g>
  );
}

/** Sentences call regions by number where they cannot say "top left", so the board shows it. */
export function RegionNumbers({ geometry, figures, view }: Props & { view: Viewport }) {
  if (geometry.regular && geometry.size <= 9) return null;
  const regions = new Map(
    figures.filter(({ house }) => house?.startsWith("region")).map((f) => [f.house, f.role]),
  );
  const radius = 7 + view.span * 1.2;
  return (
    <g>
      {[...regions].map(([house, role]) => {
        const corner = cellCorner(geometry, houseCells(geometry, house)[0] ?? 0);
        const inView = (at: number, first: number) => (at === first * CELL ? at + radius * 0.7 : at);
        const [x, y] = [inView(corner.x, view.column), inView(corner.y, view.row)];
        return (
          <g key={house} class={`region-number role-${role}`}>
            <rect x={x - radius} y={y - radius * 0.85} width={radius * 2} height={radius * 1.7} rx={4} />
            <text x={x} y={y + radius * 0.44} font-size={radius * 1.3}>
              {house?.slice("region".length)}
            </text>
          </g>
        );
      })}
    </g>
  );
}
