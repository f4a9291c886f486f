import { defineMessages } from "../lib/i18n";

export const messages = defineMessages(
  {
    missing: "Missing:",
    method: (method: number) => `Method ${method}`,
    search: "Search",
    assumesUnique: "Needs one solution",
    key: {
      on: "would be true",
      off: "would be false",
      "strong-link": "if not that, then this",
      "weak-link": "if that, then not this",
    },
    lesson: "Lesson",
    lessonOn: (name: string) => `Lesson: ${name}`,
  },
  {
    missing: "Brakuje:",
    method: (method) => `Metoda ${method}`,
    search: "Przeszukiwanie",
    assumesUnique: "Zakłada jedno rozwiązanie",
    key: {
      on: "byłby prawdziwy",
      off: "byłby fałszywy",
      "strong-link": "jeśli nie tamten, to ten",
      "weak-link": "jeśli tamten, to nie ten",
    },
    lesson: "Lekcja",
    lessonOn: (name) => `Lekcja: ${name}`,
  },
);
