import { createStore } from "./store";

export type StorageProblem = "full" | "blocked";

/** Why the last save failed. The shell shows it, so pages need not. */
export const storageProblem = createStore<StorageProblem | undefined>(undefined);

export interface Saved<T> {
  /** Gives undefined when nothing readable is stored. */
  load(): T | undefined;
  save(value: T): StorageProblem | undefined;
  remove(): void;
  /** Reports changes made in other tabs. */
  watch(listener: (value: T | undefined) => void): () => void;
}

interface Format<T> {
  key: string;
  version: number;
  /** Checks stored data, upgrading it if `version` is older. Gives undefined, or throws, to reject it. */
  read(data: unknown, version: number): T | undefined;
}

/** Keeps a value in localStorage as `{"version":N,"data":…}`. */
export function defineStorage<T>({ key, version, read }: Format<T>): Saved<T> {
  const name = `sudoku-tutor.${key}`;

  function load(): T | undefined {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(name) ?? "null");
      if (!isRecord(stored) || typeof stored.version !== "number" || stored.version > version)
        return undefined;
      return read(stored.data, stored.version);
    } catch {
      return undefined;
    }
  }

  return {
    load,
    save: (data) => attempt(() => localStorage.setItem(name, JSON.stringify({ version, data }))),
    remove: () => void attempt(() => localStorage.removeItem(name)),
    watch(listener) {
      const onStorage = (event: StorageEvent) => {
        if (event.key === name || event.key === null) listener(load());
      };
      addEventListener("storage", onStorage);
      return () => removeEventListener("storage", onStorage);
    },
  };
}

function attempt(write: () => void): StorageProblem | undefined {
  let problem: StorageProblem | undefined;
  try {
    write();
  } catch (error) {
    problem = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
  storageProblem.set(problem);
  return problem;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Narrows untrusted input to one of the choices. */
export function oneOf<T>(choices: readonly T[], value: unknown): T | undefined {
  return choices.find((choice) => choice === value);
}
