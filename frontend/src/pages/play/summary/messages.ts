import { defineMessages, plural } from "../../../lib/i18n";

export const summaryMessages = defineMessages(
  {
    solved: "Solved!",
    solvedAlone: "Solved, without a hint!",
    level: "Level",
    alone: "On your own",
    hints: "With a hint",
    mistakes: "Mistakes",
    time: "Time",
    lessonReasons: {
      hinted: "Practise what you needed most help with.",
      onward: "You are ready for something new.",
    },
    nextLesson: (name: string) => `Next lesson: ${name}`,
    whereHinted: "Where you needed hints",
    legend: "These cells have a dashed frame on the board.",
    legendWithMistakes:
      "These cells have a dashed frame on the board. A ring shows where a mistake was found.",
    cells: (count: number) => plural.en(count, { one: "1 cell", other: `${count} cells` }),
    whatItTakes: "What this puzzle takes",
    times: (count: number) => plural.en(count, { one: "once", other: `${count} times` }),
    playAgain: "Play it again",
    undoLast: "Undo the last move",
  },
  {
    solved: "Rozwiązane!",
    solvedAlone: "Rozwiązane bez podpowiedzi!",
    level: "Poziom",
    alone: "Samodzielnie",
    hints: "Z pomocą",
    mistakes: "Błędy",
    time: "Czas",
    lessonReasons: {
      hinted: "Poćwicz to, w czym pomoc przydała się najbardziej.",
      onward: "Czas na coś nowego.",
    },
    nextLesson: (name) => `Następna lekcja: ${name}`,
    whereHinted: "Gdzie przydały się podpowiedzi",
    legend: "Te pola mają na planszy przerywaną ramkę.",
    legendWithMistakes: "Te pola mają na planszy przerywaną ramkę. Kółko pokazuje, gdzie był błąd.",
    cells: (count) => plural.pl(count, { one: "1 pole", few: `${count} pola`, many: `${count} pól` }),
    whatItTakes: "Czego wymaga ta łamigłówka",
    times: (count) => (count === 1 ? "1 raz" : `${count} razy`),
    playAgain: "Jeszcze raz",
    undoLast: "Cofnij ostatni ruch",
  },
);
