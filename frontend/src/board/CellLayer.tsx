import type { Role } from "../api/types";
import { classes } from "../lib/classes";
import type { Cell, Geometry } from "../sudoku/geometry";
import type { Position } from "../sudoku/position";
import { cellsWithRole, closedByRay, type Figure, figureClass, withRole } from "./figures";
import { areaPath, CELL, cellBox, cellCentre, cellCorner } from "./units";

/** Later roles are drawn over earlier ones. */
const cellRoles: Role[] = ["eliminate", "pivot", "wing", "fin", "target", "witness", "place", "clash"];

/** The groups of a pattern, which may share cells. */
const groupRoles: Role[] = ["pivot", "wing", "fin"];

interface Props {
  position: Position;
  figures: readonly Figure[];
  /** The id of the hatching pattern. */
  hatch: string;
}

/** Shades the cells that are closed to a digit, and frames those that have a part in the step. */
export function CellLayer({ position, figures, hatch }: Props) {
  const { geometry, digits } = position;
  const rays = withRole(figures, "ray");
  const struck = new Set([
    ...cellsWithRole(figures, "struck"),
    ...rays.flatMap(({ to }) => to).filter(closedByRay(figures)),
  ]);
  const sources = rays.map(
    (ray): Figure => ({ ...ray, role: "witness", cells: ray.cells.filter((cell) => digits[cell]) }),
  );
  const placed = cellsWithRole(figures, "place");

  const frames = new Map<string, { cell: Cell; role: Role; current: boolean }>();
  for (const role of cellRoles) {
    for (const { cells, current } of withRole([...sources, ...figures], role)) {
      for (const cell of cells) {
        const key = `${role} ${cell}`;
        if (role === "target" && placed.has(cell)) continue;
        frames.set(key, { cell, role, current: current || !!frames.get(key)?.current });
      }
    }
  }

  const groupsBelow = ({ cell, role }: { cell: Cell; role: Role }) =>
    groupRoles
      .slice(0, Math.max(groupRoles.indexOf(role), 0))
      .filter((other) => frames.has(`${other} ${cell}`));

  return (
    <g>
      <path class="struck-shade" d={areaPath(geometry, struck)} />
      <path fill={`url(#${hatch})`} d={areaPath(geometry, struck)} />
      {[...frames].map(([key, frame]) => (
        <g
          key={key}
          class={classes("cell-frame", figureClass(frame), groupsBelow(frame).length > 0 && "is-nested")}
        >
          <Frame geometry={geometry} cell={frame.cell} role={frame.role} />
        </g>
      ))}
    </g>
  );
}

/** Each role has an outline of its own, so that none rests on colour. */
function Frame({ geometry, cell, role }: { geometry: Geometry; cell: Cell; role: Role }) {
  if (role === "witness") {
    const { x, y } = cellCentre(geometry, cell);
    return <circle cx={x} cy={y} r={41} />;
  }
  const { x, y } = cellCorner(geometry, cell);
  if (role === "wing") {
    return <path d={`M${x + 18} ${y + 4}h64l14 14v64l-14 14h-64l-14-14v-64z`} />;
  }
  return (
    <>
      <rect {...cellBox(geometry, cell, 4)} rx={role === "clash" || role === "pivot" ? 0 : 14} />
      {role === "clash" && <path class="clash-corner" d={`M${x + CELL - 4} ${y + 4}h-28l28 28z`} />}
    </>
  );
}
