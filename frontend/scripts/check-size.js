// Fails when opening any page needs more compressed script than the budget.
import { gzipSync } from "node:zlib";
import { build } from "vite";

const budget = 150_000;

const { output } = await build({ logLevel: "warn", build: { write: false } });
const chunks = new Map(output.filter(({ type }) => type === "chunk").map((chunk) => [chunk.fileName, chunk]));

function withImports(chunk, found) {
  if (found.has(chunk)) return found;
  found.add(chunk);
  for (const name of chunk.imports) withImports(chunks.get(name), found);
  return found;
}

const entry = [...chunks.values()].find(({ isEntry }) => isEntry);
const pages = [...chunks.values()].filter(({ facadeModuleId }) => facadeModuleId?.endsWith("/page.tsx"));
if (pages.length === 0) throw new Error("The build holds no pages to measure.");

for (const page of pages) {
  const needed = withImports(page, withImports(entry, new Set()));
  const bytes = [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  const name = page.facadeModuleId.split("/").at(-2);
  console.log(`${name.padEnd(12)} ${(bytes / 1000).toFixed(1)} kB of ${budget / 1000} kB`);
  if (bytes > budget) process.exitCode = 1;
}
