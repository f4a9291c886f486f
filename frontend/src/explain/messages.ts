import { defineMessages } from "../lib/i18n";

export const messages = defineMessages(
  {
    missing: "Missing:",
    method: (method: number) => `Method ${method}`,
    search: "Search",
    assumesUnique: "Needs one solution",
    lesson: "Lesson",
    lessonOn: (name: string) => `Lesson: ${name}`,
  },
  {
    missing: "Brakuje:",
    method: (method) => `Metoda ${method}`,
    search: "Przeszukiwanie",
    assumesUnique: "Zakłada jedno rozwiązanie",
    lesson: "Lekcja",
    lessonOn: (name) => `Lekcja: ${name}`,
  },
);
