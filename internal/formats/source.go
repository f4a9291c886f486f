package formats

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLineBytes is the longest line that is read. A text may have any number of lines.
const MaxLineBytes = 1 << 20

// scanLines splits UTF-8, or UTF-16 with a byte order mark, into lines. It calls
// idle when the input has paused after a whole line, as a person or a pipe does.
func scanLines(in io.Reader, idle func()) *bufio.Scanner {
	scanner := bufio.NewScanner(transform.NewReader(&pausingReader{in: in, idle: idle}, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, MaxLineBytes+len("\r\n"))
	scanner.Split(splitLines)
	return scanner
}

// splitLines is bufio.ScanLines for LF, CRLF and a lone CR alike.
func splitLines(data []byte, atEOF bool) (int, []byte, error) {
	end := bytes.IndexByte(data, '\n')
	if end < 0 {
		end = len(data)
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 && cr < end-1 {
		return cr + 1, data[:cr], nil
	}
	return bufio.ScanLines(data, atEOF)
}

type pausingReader struct {
	in     io.Reader
	idle   func()
	paused bool
}

func (r *pausingReader) Read(buffer []byte) (int, error) {
	if r.paused {
		r.idle()
	}
	n, err := r.in.Read(buffer)
	r.paused = 0 < n && n < len(buffer) && buffer[n-1] == '\n'
	return n, err
}
