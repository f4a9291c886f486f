import { defineMessages } from "../../../lib/i18n";
import { largestFileMegabytes, mostGames } from "./progressFile";

export const transferMessages = defineMessages(
  {
    title: "Take your progress with you",
    intro: `One file, of up to ${largestFileMegabytes} MB, holds your games and lessons. Importing adds to what is here.`,
    export: "Export",
    import: "Import",
    imported: "The file has been imported.",
    partlyImported:
      "Not everything could be saved. The browser’s storage may be full or blocked, or an unreadable game may be in the way.",
    counts: {
      added: "New games",
      updated: "Games brought up to date",
      kept: "Games already as far or further here",
      failed: "Games not saved",
      lessons: "Finished lessons",
    },
    problems: {
      "too-large": `The file is larger than ${largestFileMegabytes} MB.`,
      "too-many": `The file holds more than ${mostGames} games.`,
      unreadable: "The browser could not open the file.",
      "not-json": "The file is not a progress file, or it has been cut short.",
      "not-progress": "The file is not a Sudoku Tutor progress file.",
      newer: "The file was made by a newer version of Sudoku Tutor.",
      "damaged-lessons": "The list of lessons in the file is damaged.",
    },
    damagedGame: (number: number) => `Game ${number} in the file is damaged.`,
    unchanged: "Nothing has been changed.",
  },
  {
    title: "Zabierz postępy ze sobą",
    intro: `Jeden plik, do ${largestFileMegabytes} MB, mieści twoje gry i lekcje. Import dodaje je do tego, co już tu jest.`,
    export: "Eksportuj",
    import: "Importuj",
    imported: "Plik został zaimportowany.",
    partlyImported:
      "Nie wszystko udało się zapisać. Pamięć przeglądarki może być pełna lub zablokowana albo przeszkadza nieczytelny zapis gry.",
    counts: {
      added: "Nowe gry",
      updated: "Gry zaktualizowane",
      kept: "Gry, które tutaj są równie daleko lub dalej",
      failed: "Gry niezapisane",
      lessons: "Ukończone lekcje",
    },
    problems: {
      "too-large": `Plik ma więcej niż ${largestFileMegabytes} MB.`,
      "too-many": `Plik zawiera więcej niż ${mostGames} gier.`,
      unreadable: "Przeglądarka nie mogła otworzyć pliku.",
      "not-json": "To nie jest plik z postępami albo został on ucięty.",
      "not-progress": "To nie jest plik z postępami programu Sudoku Tutor.",
      newer: "Ten plik pochodzi z nowszej wersji programu Sudoku Tutor.",
      "damaged-lessons": "Lista lekcji w pliku jest uszkodzona.",
    },
    damagedGame: (number) => `Gra numer ${number} w pliku jest uszkodzona.`,
    unchanged: "Nic nie zostało zmienione.",
  },
);
