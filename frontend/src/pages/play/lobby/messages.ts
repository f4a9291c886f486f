import { defineMessages } from "../../../lib/i18n";

export const lobbyMessages = defineMessages(
  {
    title: "Play",
    intro:
      "Solve a puzzle yourself. When you are stuck, the tutor gives you only as much help as you ask for.",
    savedGames: "Your games",
    noGames: "No games yet. Each one is saved in this browser from your first move.",
    enterOwn: "Enter my own puzzle",
    solved: "Solved",
    showMore: "Show more games",
    deleteGame: "Delete this game",
    confirmDelete: "Delete this game?",
    deleteText: "Its digits and marks will be gone for good.",
    delete: "Delete",
    unreadable: {
      damaged: "This saved game is damaged and cannot be opened.",
      newer: "This game was saved by a newer Sudoku Tutor and cannot be opened here.",
    },
    keepCopy: "Download a copy",
  },
  {
    title: "Graj",
    intro: "Rozwiązuj samodzielnie. Gdy utkniesz, samouczek podpowie tylko tyle, o ile poprosisz.",
    savedGames: "Twoje gry",
    noGames: "Nie ma tu jeszcze gier. Każda zapisuje się w tej przeglądarce od pierwszego ruchu.",
    enterOwn: "Wpisz własną łamigłówkę",
    solved: "Rozwiązana",
    showMore: "Pokaż więcej gier",
    deleteGame: "Usuń tę grę",
    confirmDelete: "Usunąć tę grę?",
    deleteText: "Jej cyfry i notatki znikną na zawsze.",
    delete: "Usuń",
    unreadable: {
      damaged: "Ten zapis gry jest uszkodzony i nie da się go otworzyć.",
      newer: "Tę grę zapisała nowsza wersja programu i nie da się jej tu otworzyć.",
    },
    keepCopy: "Pobierz kopię",
  },
);
