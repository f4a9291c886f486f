import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const address = `127.0.0.1:${process.env.E2E_PORT ?? 8099}`;

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to a browser's full path.");
  return path;
}

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: `http://${address}`,
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    // Without a data folder, class rooms stay in memory.
    command: `go run . serve --addr ${address} --data=`,
    cwd: "..",
    url: `http://${address}/healthz`,
    timeout: 300_000,
    stderr: "ignore",
    gracefulShutdown: { signal: "SIGINT", timeout: 5000 },
  },
});
