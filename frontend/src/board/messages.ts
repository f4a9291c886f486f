import { defineMessages } from "../lib/i18n";

export const messages = defineMessages(
  {
    board: (size: number) => `Sudoku board, ${size} by ${size}`,
    cell: (row: number, column: number) => `Row ${row}, column ${column}`,
    region: (region: number) => `region ${region}`,
    empty: "empty",
    given: (symbol: string) => `given ${symbol}`,
    own: (symbol: string) => `your ${symbol}`,
    tutor: (symbol: string) => `tutor’s ${symbol}`,
    clash: "clashes",
    dots: (symbols: string) => `dots ${symbols}`,
    candidates: (symbols: string) => `candidates ${symbols}`,
    crossed: (symbols: string) => `crossed out ${symbols}`,
  },
  {
    board: (size) => `Plansza sudoku, ${size} na ${size}`,
    cell: (row, column) => `Wiersz ${row}, kolumna ${column}`,
    region: (region) => `blok ${region}`,
    empty: "puste",
    given: (symbol) => `cyfra podana ${symbol}`,
    own: (symbol) => `twoja cyfra ${symbol}`,
    tutor: (symbol) => `cyfra samouczka ${symbol}`,
    clash: "konflikt",
    dots: (symbols) => `kropki ${symbols}`,
    candidates: (symbols) => `kandydaci ${symbols}`,
    crossed: (symbols) => `skreślone ${symbols}`,
  },
);
