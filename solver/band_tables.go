package solver

import "math/bits"

// A band is three rows of the standard 9x9 board, and a band mask has a bit for
// each of its 27 cells, in reading order. A triad is the three cells that a row
// shares with a region; a triad mask has a bit for each of a band's nine.
const (
	bandCells   = 27
	wholeBand   = 1<<bandCells - 1
	firstRow    = 0o777
	firstColumn = 0o001_001_001
	firstRegion = 0o007_007_007
)

// nineBitTable is indexed by a row of a band mask, or by a triad mask.
type nineBitTable [1 << 9]uint32

func tabulate(entry func(index uint32) uint32) (table nineBitTable) {
	for index := range table {
		table[index] = entry(uint32(index))
	}
	return table
}

// triadsOfRow tells which triads of a row hold any of its cells.
var triadsOfRow = tabulate(func(row uint32) (triads uint32) {
	for region := range 3 {
		if row>>(3*region)&7 != 0 {
			triads |= 1 << region
		}
	}
	return triads
})

// usableCells takes the triads open to a digit, and gives the cells of those
// that belong to some choice of one triad for each row and each region.
var usableCells = tabulate(func(triads uint32) (cells uint32) {
	for _, regions := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		var choice, choiceCells uint32
		for row, region := range regions {
			choice |= 1 << (3*row + region)
			choiceCells |= 7 << (9*row + 3*region)
		}
		if triads&choice == choice {
			cells |= choiceCells
		}
	}
	return cells
})

// claimedColumns takes the columns open to a digit in a band, and gives the
// cells of those that are the last in their region: other bands cannot use them.
var claimedColumns = tabulate(func(columns uint32) (cells uint32) {
	for region := range 3 {
		if own := columns & (7 << (3 * region)); bits.OnesCount32(own) == 1 {
			cells |= own * firstColumn
		}
	}
	return cells
})

// loneCell keeps a row that has one cell and empties any other.
var loneCell = tabulate(func(row uint32) uint32 {
	if row&(row-1) != 0 {
		return 0
	}
	return row
})

// bandPeers gives the other cells of a band in the row or region of a cell.
var bandPeers = func() (peers [32]uint32) {
	for cell := range bandCells {
		peers[cell] = (firstRow<<(cell/9*9) | firstRegion<<(cell%9/3*3)) &^ (1 << cell)
	}
	return peers
}()

// otherBands gives, for an entry of bandBoard.places, those of the same digit in the other two bands.
var otherBands = func() (others [32][2]uint8) {
	for entry := range uint8(27) {
		others[entry] = [2]uint8{(entry + 9) % 27, (entry + 18) % 27}
	}
	return others
}()

// rowsInWord is how many rows of nine bits fit in a uint64.
const rowsInWord = 7

// spreadToRows moves each bit of its index to the start of a row of its own.
var spreadToRows = func() (spread [1 << rowsInWord]uint64) {
	for index := range spread {
		for row := range rowsInWord {
			spread[index] |= uint64(index>>row&1) << (9 * row)
		}
	}
	return spread
}()
