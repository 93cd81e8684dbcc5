package areafile

import (
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/kingsgate-mud/kingsgate/world"
)

// Among the defaults, each folder in languagesFolder is a language. Its world.yaml, messages.yaml
// and help.yaml fill in what a world's own leave out.
const (
	languagesFolder = "languages"
	english         = "en"
)

// applyLanguage adds the world's language beneath what it says itself. root is its world.yaml.
func (p *Part) applyLanguage(root *yaml.Node, defaults fs.FS) {
	s := p.Settings
	if s.Language == "" || defaults == nil {
		return
	}
	known := []string{english}
	entries, _ := fs.ReadDir(defaults, languagesFolder) // Without the folder there is only English.
	for _, entry := range entries {
		known = append(known, entry.Name())
	}
	i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, strings.ReplaceAll(s.Language, "_", "-")) })
	if i < 0 {
		at := (&decoder{file: WorldFile}).at(root.Content[findKey(root, "language")+1])
		p.report(at.problem("no language %s is built in; choose from %s, or translate in %s", brief(s.Language), strings.Join(known, ", "), MessagesFile))
		return
	}
	s.Language = known[i]
	builtIn := func(file string) *yaml.Node {
		return defaultRoot(defaults, path.Join(languagesFolder, s.Language, file))
	}

	var language world.Settings
	if settings := builtIn(WorldFile); settings != nil {
		(&decoder{part: p, file: WorldFile}).fields(settings, settingsShape, reflect.ValueOf(&language).Elem())
	}
	p.decode(MessagesFile, builtIn(MessagesFile), messagesShape, &language.Messages)
	p.decode(HelpFile, builtIn(HelpFile), helpShape, &language.Help)
	s.Commands = append(s.Commands, language.Commands...)
	s.Words = append(s.Words, language.Words...)
	s.Help = addPages(s.Help, language.Help)
	if language.Messages != nil {
		maps.Copy(language.Messages, s.Messages)
		s.Messages = language.Messages
	}
}

// addPages appends the standard pages whose names are no keywords of other pages.
func addPages(own, standard []world.Help) []world.Help {
	return append(own, slices.DeleteFunc(standard, func(page world.Help) bool {
		return slices.ContainsFunc(own, func(taken world.Help) bool {
			return slices.Contains(strings.Fields(strings.ToLower(taken.Keywords)), pageName(page))
		})
	})...)
}
