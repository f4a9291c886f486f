// Package phrases turns phrase ids into English and Polish sentences.
//
// The sentences are Go templates in locales/TOPIC.LANG.toml. Each is a whole
// sentence; what is put into it are nouns that decline themselves (see forms.go).
package phrases

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// The languages in which every phrase exists.
const (
	English = "en"
	Polish  = "pl"
)

// Languages returns the supported languages, the default first.
func Languages() []string { return []string{English, Polish} }

//go:embed locales/*.toml
var locales embed.FS

type catalogue struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
	// sentences has each template by its source, parsed on first use.
	sentences map[string]func() (sentence, error)
	// nouns has the phrases "noun.ID.FORM" by id and form.
	nouns map[string]map[string]plainSentence
}

var errNoSuchPhrase = errors.New("there is no such phrase")

// sentence returns a phrase's template, in the plural form that the argument Count calls for.
func (c *catalogue) sentence(id string, args Args) (sentence, error) {
	message := c.messages[id]
	if message == nil {
		return nil, errNoSuchPhrase
	}
	if message.One == "" {
		return c.sentences[message.Other]()
	}
	source, err := c.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, PluralCount: args["Count"], TemplateParser: template.IdentityParser{}})
	if err != nil {
		return nil, err
	}
	return c.sentences[source]()
}

func (c *catalogue) add(message *i18n.Message) {
	c.messages[message.ID] = message
	for _, source := range []string{message.One, message.Few, message.Many, message.Other} {
		if c.sentences[source] == nil {
			c.sentences[source] = sync.OnceValues(func() (sentence, error) { return parseSentence(source) })
		}
	}
	if name, isNoun := strings.CutPrefix(message.ID, "noun."); isNoun {
		id, form, _ := strings.Cut(name, ".")
		if c.nouns[id] == nil {
			c.nouns[id] = map[string]plainSentence{}
		}
		plain, ok := parsePlain(message.Other)
		if !ok {
			panic("embedded " + message.ID + " holds more than words and numbers")
		}
		c.nouns[id][form] = plain
	}
}

// Catalogues load on first use, so that a command with nothing to say starts at once.
var catalogues = map[string]func() *catalogue{
	English: sync.OnceValue(func() *catalogue { return mustLoad(English) }),
	Polish:  sync.OnceValue(func() *catalogue { return mustLoad(Polish) }),
}

func mustLoad(lang string) *catalogue {
	bundle := i18n.NewBundle(language.MustParse(lang))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	loaded := &catalogue{
		localizer: i18n.NewLocalizer(bundle, lang),
		messages:  map[string]*i18n.Message{},
		sentences: map[string]func() (sentence, error){},
		nouns:     map[string]map[string]plainSentence{},
	}
	paths, _ := fs.Glob(locales, "locales/*."+lang+".toml")
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(locales, path)
		if err != nil {
			panic(fmt.Sprintf("embedded %s: %v", path, err))
		}
		for _, message := range file.Messages {
			loaded.add(message)
		}
	}
	return loaded
}

// Supported reports whether lang is a supported language, or empty for the default.
func Supported(lang string) bool { return lang == "" || slices.Contains(Languages(), lang) }
