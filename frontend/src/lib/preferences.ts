import { defineStorage, oneOf } from "./storage";
import { createStore, type Store } from "./store";

/** A choice that is remembered, and shared between tabs, once the user has made it. */
export function preference<T>(key: string, choices: readonly T[], fallback: T): Store<T> {
  const saved = defineStorage({ key, version: 1, read: (data) => oneOf(choices, data) });
  const store = createStore(saved.load() ?? fallback);
  saved.watch((value) => store.set(value ?? fallback));
  return {
    ...store,
    set(value) {
      store.set(value);
      saved.save(value);
    },
  };
}

const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

export const theme = preference<"light" | "dark">("theme", ["light", "dark"], systemTheme);
