package phrases

import (
	"fmt"
	"strings"
	"text/template/parse"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// filling is the data of a template: a phrase's args and the book that makes nouns of them.
type filling struct {
	book *Book
	args Args
}

func (f *filling) noun(name string) any { return f.book.noun(f.args[name], f.args["Brief"] != nil) }

// parser reads phrases as text/template does. Most are only words and nouns, and those
// it fills in without reflection, which would otherwise cost more than finding the steps.
type parser struct{}

func (parser) Cacheable() bool { return true }

func (parser) Parse(source, _, _ string) (template.ParsedTemplate, error) {
	if plain, ok := parsePlain(source); ok {
		return plain, nil
	}
	general, err := new(template.TextParser).Parse(source, "", "")
	return generalTemplate{general}, err
}

type generalTemplate struct{ parsed template.ParsedTemplate }

func (t generalTemplate) Execute(data any) (string, error) {
	f, _ := data.(*filling)
	nouns := make(map[string]any, len(f.args))
	for name := range f.args {
		nouns[name] = f.noun(name)
	}
	return t.parsed.Execute(nouns)
}

// plainTemplate is a run of words and of actions of the form {{.Arg}}, {{.Arg.Form}} or {{.Arg.As "words"}}.
type plainTemplate []piece

type piece struct {
	words, arg string
	form       form
}

// form words a noun, or reports false if the noun does not have that form.
type form func(noun any) (string, bool)

func formOf[Noun any](method func(Noun) string) form {
	return func(noun any) (string, bool) {
		if n, ok := noun.(Noun); ok {
			return method(n), true
		}
		return "", false
	}
}

// place is cells or houses.
type place interface {
	In() string
	As(words string) string
}

// commonForms need not be complete: a phrase with any other takes the general way.
var commonForms = map[string]form{
	"":       func(noun any) (string, bool) { return fmt.Sprint(noun), noun != nil },
	"In":     formOf(place.In),
	"InThis": formOf(housesNoun.InThis),
	"Short":  formOf(cellsNoun.Short),
	"Or":     formOf(digitsNoun.Or),
	"A":      formOf(digitsNoun.A),
}

func parsePlain(source string) (plainTemplate, bool) {
	trees, err := parse.Parse("phrase", source, "", "")
	if err != nil || trees["phrase"] == nil {
		return nil, false
	}
	var plain plainTemplate
	for _, node := range trees["phrase"].Root.Nodes {
		p, ok := pieceOf(node)
		if !ok {
			return nil, false
		}
		plain = append(plain, p)
	}
	return plain, true
}

func pieceOf(node parse.Node) (piece, bool) {
	if text, ok := node.(*parse.TextNode); ok {
		return piece{words: string(text.Text)}, true
	}
	action, ok := node.(*parse.ActionNode)
	if !ok || len(action.Pipe.Decl) > 0 || len(action.Pipe.Cmds) != 1 {
		return piece{}, false
	}
	operands := action.Pipe.Cmds[0].Args
	field, ok := operands[0].(*parse.FieldNode)
	if !ok {
		return piece{}, false
	}
	name := strings.Join(field.Ident[1:], ".")
	if words, quoted := operands[len(operands)-1].(*parse.StringNode); quoted && name == "As" && len(operands) == 2 {
		return piece{arg: field.Ident[0], form: formOf(func(p place) string { return p.As(words.Text) })}, true
	}
	form, ok := commonForms[name]
	return piece{arg: field.Ident[0], form: form}, ok && len(operands) == 1
}

func (t plainTemplate) Execute(data any) (string, error) {
	f, _ := data.(*filling)
	text := make([]byte, 0, 256)
	for _, p := range t {
		words, ok := p.words, true
		if p.form != nil {
			words, ok = p.form(f.noun(p.arg))
		}
		if !ok {
			return "", fmt.Errorf("the argument %s is missing or of the wrong kind", p.arg)
		}
		text = append(text, words...)
	}
	return string(text), nil
}
