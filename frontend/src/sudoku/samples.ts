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
  "25x25": [
    "..B..H..I..6FJ.....D2......H.G.BC2A.8..P.I47....3MP.C2..L..3O.E.1.A..M.K48.",
    "..F.J..D945.3A7E8.C.PO1H.4.E.AKO8.7.B9..H..3.NJI.69N....4.AC..J72.35F..6LGK",
    "O.3GP.8.D...1.9......CJF...7MDF3I..6LAOC.K..9E..BN...85P.M7......L.IE.9...1",
    ".F....9N..8EP35CHO......I..5..4.A.GF..2O8NCK.L1BIP..2.MI1L8DH...E.PJ9.37.N4",
    "....L.E.BH156N3O2.I.G....I8.K6.P2N.B...431MAEH.D..13ON4.7JK5AP..DB.F.L..6..",
    "L......GOEJN46F..P2....C.N...I.CF.9......6B.3A8...EG..C1..H.23DLI..K5O6NP..",
    ".A9B......7.G...E.L.OI5.D6PDH..25M.9AO..NC.1....LJK.NIO.M..8..7G.P.14CJ.3.E",
    ".EL5B.J.G1KOH.6ID9..C.8...6PC.9..4.3.2.JK..O..MG.LGM....F7C.E..P.2L38.K.N..",
    "....9L.....MC1..5..J..H..",
  ].join(""),
};
