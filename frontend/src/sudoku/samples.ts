import type { BoardKind } from "./geometry";

/** A puzzle for each board, as a line. Methods 1 to 3 finish them all, and the larger ones need all three. */
export const samples: Record<BoardKind, string> = {
  "4x4": ".42....13....13.",
  "6x6": "..24.6...1......4225......5...4.63..",
  "9x9": ".8...941..2......9...46.78.59...3..7....4....2..7...96.75.94...4......7..362...5.",
  irregular: [
    "1...3.....39.......6.5.93....8..51.....487.....23..9....32.8.1.......64.....5...7/",
    "aaaaabbccabbbbbcccaadbbccccdadeeeeeedddfeeffedddffffffggggghhhhgggighhhhiiiiiiiih",
  ].join(""),
  "16x16": [
    "29A8....F..3.6...71C..23B69.8DG...6.....D7...53..D.B.68..51C9F..",
    ".1...B.96.F8...G.....E6...4.....CG35..14A.E.....6.4D.....G7.E...",
    "...3.79.....FE.C.....8.DCF..475B.....3...DA.....B...6C.17.5...9.",
    "..CGF2D..9B.3.E..35...A6.....1...6B9.15E38..G24...8.3..B....DC69",
  ].join(""),
  "25x25": ["deadline", "", "", "", "", "", "", "", ""].join(""),
};
