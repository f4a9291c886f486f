import type { Page } from "@playwright/test";

export interface Printout {
  pages: number;
  /** The distinct page sizes in whole millimetres, such as "210x297". */
  sizes: string[];
}

const millimetresPerPoint = 25.4 / 72;

/** Prints to PDF. Chromium leaves each page's dictionary uncompressed, so no PDF reader is needed. */
export async function printOut(page: Page): Promise<Printout> {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box
      .slice(1)
      .map((points) => Math.round(Number(points) * millimetresPerPoint))
      .join("x"),
  );
  return { pages: sizes.length, sizes: [...new Set(sizes)] };
}
