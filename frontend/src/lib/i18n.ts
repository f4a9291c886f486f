import { preference } from "./preferences";
import { oneOf } from "./storage";
import { useStore } from "./store";

const languages = ["en", "pl"] as const;
export type Language = (typeof languages)[number];

const browserLanguage = navigator.languages.map((tag) => oneOf(languages, tag.split("-")[0])).find(Boolean);

export const language = preference<Language>("language", languages, browserLanguage ?? "en");

export function useLanguage(): Language {
  return useStore(language);
}

/** English gives the shape; a Polish message that is missing or differs in type does not compile. */
export function defineMessages<T>(en: T, pl: NoInfer<T>): Record<Language, T> {
  return { en, pl };
}

export function useMessages<T>(messages: Record<Language, T>): T {
  return messages[useLanguage()];
}

const rules = { en: new Intl.PluralRules("en"), pl: new Intl.PluralRules("pl") };

/** Picks the sentence that agrees with a whole number. */
export const plural = {
  en: (count: number, forms: { one: string; other: string }) =>
    rules.en.select(count) === "one" ? forms.one : forms.other,
  pl(count: number, forms: { one: string; few: string; many: string }) {
    const form = rules.pl.select(count);
    return form === "one" || form === "few" ? forms[form] : forms.many;
  },
};
