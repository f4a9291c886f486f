package api

// ParseRequest asks for the puzzles in a pasted text or a dropped file.
type ParseRequest struct {
	Text string `json:"text,omitempty"`
	// Data is a file's bytes (base64 in JSON), for encodings that only the reader
	// can tell, such as UTF-16. When it is set, Text is ignored.
	Data []byte `json:"data,omitempty"`
	// Wording's alphabet settles a 16x16 or 25x25 board whose symbols fit several.
	Wording
}

// Parsed is the reply to a ParseRequest. It holds at least one puzzle.
type Parsed struct {
	Puzzles []ParsedPuzzle `json:"puzzles"`
	// Notes say which reading was taken where two were possible.
	Notes []string `json:"notes,omitempty"`
}

// ParsedPuzzle is a board as it was read, with any digits and marks that were added to its givens.
type ParsedPuzzle struct {
	Board
	Alphabet string `json:"alphabet,omitempty"` // how a 16x16 or 25x25 board was written
	Title    string `json:"title,omitempty"`
	Line     int    `json:"line"` // where it starts in the text, from 1
}
