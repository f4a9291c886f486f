import { useEffect } from "preact/hooks";
import { type Language, useLanguage } from "../lib/i18n";
import { createStore, useStore } from "../lib/store";
import { api } from "./client";
import type { Catalogue } from "./types";

const catalogues = createStore<Partial<Record<Language, Catalogue>>>({});
const requested = new Set<Language>();
const retryMs = 5000;

async function load(lang: Language): Promise<void> {
  try {
    const catalogue = await api.techniques({ lang });
    catalogues.set({ ...catalogues.get(), [lang]: catalogue });
  } catch {
    setTimeout(() => load(lang), retryMs);
  }
}

/** The levels and techniques in the interface's language; undefined until they have arrived. Fetched once. */
export function useCatalogue(): Catalogue | undefined {
  const lang = useLanguage();
  useEffect(() => {
    if (!requested.has(lang)) void load(lang);
    requested.add(lang);
  }, [lang]);
  return useStore(catalogues)[lang];
}
