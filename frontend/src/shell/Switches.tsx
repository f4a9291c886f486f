import { language, useLanguage, useMessages } from "../lib/i18n";
import { theme } from "../lib/preferences";
import { useStore } from "../lib/store";
import { Button } from "../ui/Button";
import { messages } from "./messages";

/** Offers the other language, in that language. */
export function LanguageSwitch() {
  const other = useLanguage() === "en" ? "pl" : "en";
  const label = { en: "EN: English", pl: "PL: po polsku" }[other];
  return (
    <Button variant="quiet" lang={other} label={label} onClick={() => language.set(other)}>
      {other.toUpperCase()}
    </Button>
  );
}

export function ThemeSwitch() {
  const t = useMessages(messages);
  return useStore(theme) === "light" ? (
    <Button variant="quiet" icon="moon" label={t.darkTheme} onClick={() => theme.set("dark")} />
  ) : (
    <Button variant="quiet" icon="sun" label={t.lightTheme} onClick={() => theme.set("light")} />
  );
}
