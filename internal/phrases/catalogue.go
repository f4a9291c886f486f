// Package phrases turns phrase ids into English and Polish sentences.
//
// The sentences are Go templates in locales/TOPIC.LANG.toml. Each is a whole
// sentence; what is put into it are nouns that decline themselves (see nouns.go).
package phrases

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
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
}

// Catalogues load on first use, so that a command with nothing to say starts at once.
var catalogues = map[string]func() *catalogue{
	English: sync.OnceValue(func() *catalogue { return mustLoad(English) }),
	Polish:  sync.OnceValue(func() *catalogue { return mustLoad(Polish) }),
}

func mustLoad(lang string) *catalogue {
	bundle := i18n.NewBundle(language.MustParse(lang))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	loaded := &catalogue{localizer: i18n.NewLocalizer(bundle, lang), messages: map[string]*i18n.Message{}}
	paths, _ := fs.Glob(locales, "locales/*."+lang+".toml")
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(locales, path)
		if err != nil {
			panic(fmt.Sprintf("embedded %s: %v", path, err))
		}
		for _, message := range file.Messages {
			loaded.messages[message.ID] = message
		}
	}
	return loaded
}

// Supported reports whether lang is a supported language, or empty for the default.
func Supported(lang string) bool { return lang == "" || slices.Contains(Languages(), lang) }
