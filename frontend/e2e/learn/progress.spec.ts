import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../helpers";
import { blunder, finishPractice, openPractice, reachExercise, storageKey } from "./student";

const minute = 60_000;
const day = 24 * 60 * minute;

function review(page: Page) {
  return page.getByRole("region", { name: "Time to review" });
}

async function openPathAt(page: Page, time: number): Promise<void> {
  await page.clock.setFixedTime(time);
  await page.goto("/learn");
  await expect(page.getByText("Lessons finished")).toBeVisible();
}

async function openPathWith(page: Page, stored: string): Promise<void> {
  await page.goto("/learn");
  await page.evaluate(({ storageKey, stored }) => localStorage.setItem(storageKey, stored), {
    storageKey,
    stored,
  });
  await page.reload();
}

test("progress saved in version 1 opens", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-01");
  await openPathWith(page, readFileSync("e2e/fixtures/lessons-v1.json", "utf8"));
  await expect(page.getByText("Lessons finished: 3 of")).toBeVisible();
  await expect(page.getByRole("region", { name: "Up next" }).getByRole("link")).toHaveText("Last cell");
  await expect(review(page).getByRole("link")).toHaveText(["Elimination with two regions"]);
  await expectAccessible(page);
});

test("a weak technique comes back soon, and rests longer once it goes well", async ({ page }) => {
  const start = Date.parse("2027-03-01");
  await page.clock.setFixedTime(start);
  const exercise = await openPractice(page, "last-cell");
  await blunder(page, exercise);
  await finishPractice(page, exercise);

  await openPathAt(page, start + minute);
  await expect(page.getByRole("link", { name: "Last cell Needs more practice" })).toBeVisible();
  await expect(review(page)).toBeHidden();

  await openPathAt(page, start + 15 * minute);
  await finishPractice(page, await reachExercise(page, () => review(page).getByRole("link").click()));

  await openPathAt(page, start + 2 * day);
  await expect(review(page)).toBeHidden();
  await openPathAt(page, start + 4 * day);
  await expect(review(page).getByRole("link")).toHaveText(["Last cell"]);
});

test("two tabs add to the same progress", async ({ page, context }) => {
  const other = await context.newPage();
  const first = await openPractice(page, "last-cell");
  const second = await openPractice(other, "only-place");
  await finishPractice(page, first);
  await page.getByRole("link", { name: "All lessons" }).click();
  await finishPractice(other, second);
  await expect(page.getByText("Lessons finished: 2 of")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Lessons finished: 2 of")).toBeVisible();
});

test("damaged progress does not stop the lessons, and is kept aside", async ({ page }) => {
  const damaged = '{"version":1,"data":{"dots":{"streak":"many"}}}';
  await openPathWith(page, damaged);
  await expect(page.getByText("Lessons finished: 0 of")).toBeVisible();
  await finishPractice(page, await openPractice(page, "last-cell"));
  expect(await page.evaluate((key) => localStorage.getItem(`${key}.unreadable`), storageKey)).toBe(damaged);
});

test("full storage is reported, and progress lasts for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await finishPractice(page, await openPractice(page, "last-cell"));
  await expect(page.getByText(/storage is full/i)).toBeVisible();
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText("Lessons finished: 1 of")).toBeVisible();
});
