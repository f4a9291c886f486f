import { classes } from "../lib/classes";
import type { Cell, Geometry } from "../sudoku/geometry";
import { type Figure, figureClass, withRole } from "./figures";
import { type Mark, markPlace } from "./marks";
import { arrowhead, bow, CELL, distance, type Point, towards } from "./units";

type End = Point & { radius: number };

/** Among more arrows than this, those of earlier sentences fade so that the newest can be found. */
const mostLinksToFollow = 14;

interface Props {
  geometry: Geometry;
  figures: readonly Figure[];
  marks: readonly Mark[][];
}

/** Strong links are solid arrows and weak links dashed ones. Candidates that act as one are tied together. */
export function LinkLayer({ geometry, figures, marks }: Props) {
  const ends = (cells: Cell[], digits: number[]): End[] =>
    cells.flatMap((cell) =>
      digits.map(
        (digit) => marks[cell]?.find((mark) => mark.digit === digit) ?? markPlace(geometry, cell, digit),
      ),
    );
  const links = withRole(figures, "strong-link", "weak-link");
  return (
    <g class={classes(links.length > mostLinksToFollow && "is-tangle")}>
      {links.map((link) => {
        const [sources, targets] = [ends(link.cells, link.digits), ends(link.to, link.toDigits)];
        const [pair] = sources
          .flatMap((from) => targets.map((to) => ({ from, to })))
          .sort((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
        return (
          <g key={link.key} class={`link ${figureClass(link)}`}>
            <Tie group={sources} />
            <Tie group={targets} />
            {pair && <Arrow {...pair} side={geometry.size * CELL} />}
          </g>
        );
      })}
    </g>
  );
}

function Tie({ group }: { group: End[] }) {
  const [first, second] = group;
  if (!first || !second) return null;
  const path = `M${group.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  return <path class="link-tie" stroke-width={first.radius * 2.7} d={path} />;
}

function Arrow({ from, to, side }: { from: End; to: End; side: number }) {
  const length = distance(from, to);
  // A straight arrow would run through the marks between; neighbours need a wide bow to show at all.
  const depth = length < 70 ? 42 : Math.min(22 + length * 0.07, 60);
  const leftward = bow(from, to, depth);
  const onBoard = [leftward.x, leftward.y].every((at) => at > 0 && at < side);
  const control = onBoard ? leftward : bow(from, to, -depth);
  const start = towards(from, control, from.radius + 1);
  const tip = towards(to, control, to.radius + 1);
  const head = length < 70 ? 12 : 17;
  const end = towards(tip, control, head * 0.7);
  return (
    <>
      <path class="link-line" d={`M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`} />
      <path class="link-head" d={arrowhead(control, tip, head)} />
    </>
  );
}
