import { defineMessages } from "../lib/i18n";

export const messages = defineMessages(
  {
    skip: "Skip to the content",
    pages: "Pages",
    solve: "Solve",
    play: "Play",
    learn: "Learn",
    teach: "Teach",
    worksheets: "Worksheets",
    darkTheme: "Switch to the dark theme",
    lightTheme: "Switch to the light theme",
    notFound: "There is no such page",
    notFoundText: "The address may be mistyped, or part of it may be missing.",
    loadFailed: "This page could not be loaded",
    loadFailedText:
      "The connection may have dropped, or the tutor has been updated. Reloading usually helps.",
    crashed: "Something went wrong on this page",
    crashedText: "Reloading usually helps. Your saved work is kept.",
    reload: "Reload",
    storage: {
      full: "This browser’s storage is full, so your work is not being saved.",
      blocked: "This browser blocks storage, so your work will be lost when you close the page.",
    },
  },
  {
    skip: "Przejdź do treści",
    pages: "Strony",
    solve: "Rozwiąż",
    play: "Graj",
    learn: "Ucz się",
    teach: "Nauczaj",
    worksheets: "Karty pracy",
    darkTheme: "Włącz ciemny motyw",
    lightTheme: "Włącz jasny motyw",
    notFound: "Nie ma takiej strony",
    notFoundText: "W adresie może być literówka albo brakuje jego części.",
    loadFailed: "Nie udało się wczytać strony",
    loadFailedText:
      "Połączenie mogło zostać przerwane albo program został zaktualizowany. Zwykle pomaga odświeżenie.",
    crashed: "Na tej stronie coś poszło nie tak",
    crashedText: "Zwykle pomaga odświeżenie. Zapisana praca nie zginie.",
    reload: "Odśwież",
    storage: {
      full: "Pamięć przeglądarki jest pełna, więc twoja praca nie jest zapisywana.",
      blocked: "Przeglądarka blokuje zapis danych, więc twoja praca zniknie po zamknięciu strony.",
    },
  },
);
