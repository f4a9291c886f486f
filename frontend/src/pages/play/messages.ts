import { defineMessages, plural } from "../../lib/i18n";

export const messages = defineMessages(
  {
    title: (board: string) => `Sudoku ${board}`,
    irregular: "Irregular sudoku",
    panel: "The tutor",
    cellsLeft: (count: number) => plural.en(count, { one: "1 cell to go", other: `${count} cells to go` }),
    time: "Time played",
    undo: "Undo",
    redo: "Redo",
    menu: "Menu",
    zoom: "Zoom in",
    dragToPan: "Drag the board to see the rest of it.",
    toolChoice: "What the digit keys write",
    tools: { digit: "Digit", dot: "Dot", note: "Candidate", cross: "Cross out" },
    toolHelp: {
      digit: "The small number on a key tells how many of that digit are still missing.",
      dot: "When a digit fits only two cells of a region, dot both. The dot’s place tells the digit.",
      note: "Jot down digits that might fit. The tutor never checks these.",
      cross: "Say that a digit cannot go here. Hints build on this, and the tutor checks it.",
    },
    showCandidates: "Show the candidates that are left",
    remarks: {
      given: "That digit is a given, so it stays. Choose an empty cell.",
      filled: "Marks go in empty cells.",
      "ruled-out": "That digit is already ruled out of this cell.",
      "no-cell": "Choose a cell first, then press a digit.",
      "checkpoint-set": "The checkpoint is set. You can come back to it from the menu.",
      "checkpoint-restored": "You are back at the checkpoint.",
      restarted: "The board is clear again. Undo brings your work back.",
    },
    fullButWrong: "The board is full, but something is wrong. Press Check to find it.",
    unreadable: {
      damaged:
        "The saved game of this puzzle is damaged. Until you delete it, your moves are kept only in this page’s address.",
      newer:
        "This puzzle was saved by a newer Sudoku Tutor. Until you delete that game, your moves are kept only in this page’s address.",
    },
    severalSolutions: "This puzzle has more than one solution. Any of them counts.",
    myGames: "My games",
    unplayable: "This puzzle cannot be solved",
    correct: "Correct the puzzle",
  },
  {
    title: (board) => `Sudoku ${board}`,
    irregular: "Sudoku nieregularne",
    panel: "Samouczek",
    cellsLeft: (count) =>
      plural.pl(count, { one: "Zostało 1 pole", few: `Zostały ${count} pola`, many: `Zostało ${count} pól` }),
    time: "Czas gry",
    undo: "Cofnij",
    redo: "Ponów",
    menu: "Menu",
    zoom: "Powiększ",
    dragToPan: "Przeciągnij planszę, by zobaczyć resztę.",
    toolChoice: "Co wpisują klawisze z cyframi",
    tools: { digit: "Cyfra", dot: "Kropka", note: "Kandydat", cross: "Skreśl" },
    toolHelp: {
      digit: "Mała liczba na klawiszu mówi, ilu takich cyfr jeszcze brakuje.",
      dot: "Gdy cyfra pasuje tylko do dwóch pól bloku, oznacz oba. Miejsce kropki mówi, która to cyfra.",
      note: "Zanotuj cyfry, które mogą tu pasować. Samouczek ich nie sprawdza.",
      cross: "Zaznacz, że cyfra nie może tu stać. Podpowiedzi z tego korzystają, a samouczek to sprawdza.",
    },
    showCandidates: "Pokaż pozostałych kandydatów",
    remarks: {
      given: "Cyfry podanej nie można zmienić. Wybierz puste pole.",
      filled: "Notatki robi się w pustych polach.",
      "ruled-out": "Ta cyfra jest już wykluczona z tego pola.",
      "no-cell": "Najpierw wybierz pole, a potem naciśnij cyfrę.",
      "checkpoint-set": "Punkt powrotu ustawiony. Wrócisz do niego z menu.",
      "checkpoint-restored": "Jesteś znów w punkcie powrotu.",
      restarted: "Plansza jest znów czysta. „Cofnij” przywraca twoją pracę.",
    },
    fullButWrong: "Plansza jest pełna, ale coś się nie zgadza. Naciśnij „Sprawdź”.",
    unreadable: {
      damaged:
        "Zapis tej łamigłówki jest uszkodzony. Dopóki go nie usuniesz, twoje ruchy zostają tylko w adresie tej strony.",
      newer:
        "Tę łamigłówkę zapisała nowsza wersja programu. Dopóki nie usuniesz tamtej gry, twoje ruchy zostają tylko w adresie tej strony.",
    },
    severalSolutions: "Ta łamigłówka ma więcej niż jedno rozwiązanie. Każde z nich się liczy.",
    myGames: "Moje gry",
    unplayable: "Tej łamigłówki nie da się rozwiązać",
    correct: "Popraw łamigłówkę",
  },
);
