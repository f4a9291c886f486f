import { defineMessages } from "../../../lib/i18n";

export const messages = defineMessages(
  {
    title: "Show a puzzle to your class",
    intro:
      "Prepare it at home and keep the link. In class, a clicker takes you through each step: question, evidence, answer. Students can follow and answer on their phones.",
    puzzle: "Puzzle",
    needing: "Technique to show",
    anyTechnique: "Any",
    sample: "Use the sample",
    own: "Enter my own",
    edit: "Correct the puzzle",
    demo: "Your demonstration",
    startAt: "Start at",
    beginning: "The beginning",
    step: (step: number) => `Step ${step}`,
    firstUse: (step: number, technique: string) => `Step ${step}: ${technique}`,
    stalls: (step: number) =>
      `These techniques run out at step ${step}, where the tutor has to supply a digit. Tick more, or take an easier puzzle.`,
    classOpen: (code: string) => `Your class ${code} is still open, and will see this puzzle.`,
    start: "Show it on the projector",
    link: "Link to keep",
    students: "Are you a student with a code?",
    join: "Join your class",
  },
  {
    title: "Pokaż łamigłówkę klasie",
    intro:
      "Przygotuj pokaz w domu i zachowaj link. Na lekcji pilot prowadzi przez każdy krok: pytanie, uzasadnienie, odpowiedź. Uczniowie mogą śledzić pokaz i odpowiadać na telefonach.",
    puzzle: "Łamigłówka",
    needing: "Technika do pokazania",
    anyTechnique: "Dowolna",
    sample: "Użyj przykładu",
    own: "Wpisz własną",
    edit: "Popraw łamigłówkę",
    demo: "Twój pokaz",
    startAt: "Początek pokazu",
    beginning: "Pierwszy krok",
    step: (step) => `Krok ${step}`,
    firstUse: (step, technique) => `Krok ${step}: ${technique}`,
    stalls: (step) =>
      `W kroku ${step} te techniki przestają wystarczać i program musi sam podać cyfrę. Zaznacz ich więcej albo wybierz łatwiejszą łamigłówkę.`,
    classOpen: (code) => `Lekcja ${code} nadal trwa. Klasa zobaczy tę łamigłówkę.`,
    start: "Pokaż na rzutniku",
    link: "Link do zachowania",
    students: "Masz kod od nauczyciela?",
    join: "Dołącz do lekcji",
  },
);
