package formats

import (
	"regexp"
	"strings"
	"unicode"
)

const maxTitleRunes = 120

// heading is what the lines above a puzzle say about it.
type heading struct {
	// title is the first line of the last paragraph of text.
	title string
	// savedState is set under SadMan Sudoku's [State], which holds the player's digits.
	savedState bool
	// inParagraph is set while the title's paragraph goes on.
	inParagraph bool
}

var (
	// SudoCue marks its headers with one letter; D is the description.
	sudoCueHeader = regexp.MustCompile(`^#([ABCDHLNSTU])([^a-z].*|https?:.*)$`)
	xmlName       = regexp.MustCompile(`<name>([^<]*)</name>`)
	notATitle     = regexp.MustCompile("^(?:[<{\"`]|\\[\\w+\\]$|sep=.$)|[=({\\[]$")
)

func (h *heading) add(r row) {
	if r.kind == blankRow {
		h.inParagraph = false
	}
	h.savedState = h.savedState || strings.EqualFold(r.text(), "[State]")
	if title := titleIn(r.text()); title != "" && !h.inParagraph {
		h.title, h.inParagraph = title, true
	}
}

func titleIn(text string) string {
	if name := xmlName.FindStringSubmatch(text); name != nil {
		return cleanTitle(xmlEntities.Replace(name[1]))
	}
	if header := sudoCueHeader.FindStringSubmatch(text); header != nil {
		if header[1] != "D" {
			return ""
		}
		text = header[2]
	}
	if notATitle.MatchString(text) {
		return ""
	}
	return cleanTitle(text)
}

var xmlEntities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">", "&quot;", `"`, "&apos;", "'")

// cleanTitle makes a text short and safe to print, or empty if it says nothing.
func cleanTitle(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	title := []rune(strings.Trim(strings.Join(words, " "), `#/,;:="| `))
	if len(title) > maxTitleRunes {
		title = append(title[:maxTitleRunes-1], '…')
	}
	if !strings.ContainsFunc(string(title), func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return ""
	}
	return string(title)
}
