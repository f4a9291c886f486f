import { language, useLanguage } from "../lib/i18n";
import { api } from "./client";
import type { Catalogue } from "./types";
import { useReply } from "./useReply";

const loaded = new Map<string, Catalogue>();

async function loadCatalogue(_: object, signal?: AbortSignal): Promise<Catalogue> {
  const lang = language.get();
  const catalogue = await api.techniques({ lang }, signal);
  loaded.set(lang, catalogue);
  return catalogue;
}

/** The levels and techniques in the interface's language; undefined until they have arrived. */
export function useCatalogue(): Catalogue | undefined {
  const known = loaded.get(useLanguage());
  const { reply } = useReply(loadCatalogue, known ? undefined : {});
  return known ?? reply;
}
