/** Whole numbers from 0 up to, but not including, a limit. The same seed gives the same numbers. */
export type Random = (limit: number) => number;

export function seeded(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[random(choices.length)] as T;
}

const scraps = [
  "0",
  "9",
  "v",
  "Z",
  ".",
  "/",
  "&",
  "=",
  "%",
  "-",
  ",",
  "[",
  "}",
  '"',
  "ż",
  "😀",
  "\0",
  "<b>",
  "1e99",
];

/** Cuts a text short, or drops, repeats, inserts or replaces a piece of it. */
export function mangleText(random: Random, text: string): string {
  const at = random(text.length);
  const [before, after] = [text.slice(0, at), text.slice(at)];
  return pick(random, [
    before,
    before + after.slice(1 + random(4)),
    before + after.slice(0, random(20)) + after,
    before + pick(random, scraps) + after,
    before + pick(random, scraps) + after.slice(1),
  ]);
}

const oddities = [
  null,
  undefined,
  true,
  -1,
  0,
  1,
  2,
  0.5,
  26,
  625,
  2 ** 31,
  1e300,
  "",
  "7",
  "__proto__",
  [],
  [[]],
  {},
];

/** Replaces one value, at any depth, with something odd. */
export function mangleValue(random: Random, value: unknown): unknown {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || random(12) === 0) return pick(random, oddities);
  const [key, inner] = pick(random, entries);
  return Object.assign(Array.isArray(value) ? [...value] : { ...(value as object) }, {
    [key]: mangleValue(random, inner),
  });
}
