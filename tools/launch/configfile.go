package launch

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"go.yaml.in/yaml/v4"

	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// configFile is flags by name, from YAML. The command line and the environment win over it.
type configFile map[string]any

// LoadConfig is a kong.ConfigurationLoader for lines such as "listen: 0.0.0.0:4000".
// Values are taken as written, and a flag that repeats takes a list.
func LoadConfig(r io.Reader) (kong.Resolver, error) {
	var nodes map[string]yaml.Node
	if err := yaml.NewDecoder(r).Decode(&nodes); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	file := configFile{}
	for key, node := range nodes {
		name := strings.ReplaceAll(strings.ToLower(key), "_", "-")
		if _, twice := file[name]; twice {
			return nil, fmt.Errorf("%s is given twice", name)
		}
		switch {
		case node.Kind == yaml.SequenceNode:
			var values []any
			for _, item := range node.Content {
				values = append(values, item.Value)
			}
			file[name] = values
		case node.Kind != yaml.ScalarNode || node.Value == "":
			return nil, fmt.Errorf("line %d: %s needs a value or a list", node.Line, key)
		default:
			file[name] = node.Value
		}
	}
	return file, nil
}

// Validate refuses a key that no command has as a flag.
func (f configFile) Validate(app *kong.Application) error {
	var known []string
	_ = kong.Visit(app, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok {
			known = append(known, flag.Name)
		}
		return next(nil)
	})
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if slices.Contains(known, name) {
			continue
		}
		if nearest := text.Nearest(name, known); len(nearest) > 0 {
			return fmt.Errorf("the config file has an unknown key %q: did you mean %q?", name, nearest[0])
		}
		return fmt.Errorf("the config file has an unknown key %q: its keys are the flags that --help lists", name)
	}
	return nil
}

// Resolve implements kong.Resolver.
func (f configFile) Resolve(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	if slices.ContainsFunc(flag.Envs, func(name string) bool { return os.Getenv(name) != "" }) {
		return nil, nil
	}
	return f[flag.Name], nil
}
