package launch

import (
	"bytes"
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
	file, err := parseConfig(r)
	if err != nil {
		return nil, fmt.Errorf("the config file must have a line such as 'listen: 0.0.0.0:4000' for each flag: %w", err)
	}
	return file, nil
}

func parseConfig(r io.Reader) (configFile, error) {
	source, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	// Lines copied from a web page often come with no-break spaces.
	decoder := yaml.NewDecoder(bytes.NewReader(bytes.ReplaceAll(source, []byte("\u00a0"), []byte(" "))))
	file := configFile{}
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return file, nil
		} else if err != nil {
			return nil, err
		}
		if err := file.add(document.Content[0]); err != nil {
			return nil, err
		}
	}
}

func (f configFile) add(lines *yaml.Node) error {
	if empty := lines.Kind == yaml.ScalarNode && lines.Tag == "!!null"; lines.Kind != yaml.MappingNode && !empty {
		return fmt.Errorf("line %d has no name with a colon and a space after it", lines.Line)
	}
	for pair := range slices.Chunk(lines.Content, 2) {
		key, node := pair[0].Value, pair[1]
		name := strings.ReplaceAll(strings.ToLower(key), "_", "-")
		if _, twice := f[name]; twice {
			return fmt.Errorf("line %d: %s is given twice", node.Line, name)
		}
		switch {
		case node.Kind == yaml.SequenceNode:
			var values []any
			for _, item := range node.Content {
				if item.Kind != yaml.ScalarNode {
					return fmt.Errorf("line %d: each entry of %s must be one value; put it in quotes if it has brackets or a colon", item.Line, key)
				}
				values = append(values, item.Value)
			}
			f[name] = values
		case node.Kind != yaml.ScalarNode || node.Value == "":
			return fmt.Errorf("line %d: %s needs a value or a list", node.Line, key)
		default:
			f[name] = node.Value
		}
	}
	return nil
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
