package areafile

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Limits, far above what real areas need.
const (
	maxFileSize = 16 << 20
	maxDepth    = 40
	maxValues   = 1_000_000 // In a file. Each costs the parser some hundreds of bytes.
	maxProblems = 200       // Reported for a file.
)

// plainText returns a file without its byte-order mark and with Unix line ends.
func plainText(file []byte) []byte {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file); err == nil {
		file = decoded
	}
	if bytes.IndexByte(file, '\r') < 0 {
		return file
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// checkedText returns a file that is not YAML, with accents composed as players type them.
func checkedText(file string, content []byte) (string, Problems) {
	source := norm.NFC.Bytes(plainText(content))
	return string(source), checkCharacters(file, source)
}

// checkCharacters finds the first character that no text file of a world may hold.
func checkCharacters(file string, source []byte) Problems {
	at := place{file, 1, 1}
	for len(source) > 0 {
		r, size := rune(source[0]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRune(source)
		}
		switch {
		case r == '\n':
			at.line, at.column = at.line+1, 0
		case r >= ' ' && r < 0x7f, r == '\t':
		case r == utf8.RuneError && size == 1:
			return Problems{at.problem("this file is not UTF-8 (byte 0x%02X); save it as UTF-8", source[0])}
		case r == 0:
			return Problems{at.problem("a NUL byte: the file is damaged, or is UTF-16; save it as UTF-8")}
		case r < 0xa0, r == 0x2028, r == 0x2029:
			return Problems{at.problem("a control character (%U); remove it, and write colours as {red}", r)}
		}
		at.column++
		source = source[size:]
	}
	return nil
}

// parseYAML returns the root of a file's one document; nil if it is empty.
func parseYAML(source []byte) (*yaml.Node, error) {
	loader, err := yaml.NewLoader(bytes.NewReader(source), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(maxDepth))))
	if err != nil {
		return nil, err
	}
	var root *yaml.Node
	for {
		var document yaml.Node
		switch err := loader.Load(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, err
		case len(document.Content) == 0 || isEmpty(document.Content[0]):
		case root != nil:
			return nil, &yaml.LoadError{Message: "a second document starts here; remove the line of ---", Mark: yaml.Mark{Line: document.Line, Column: 1}}
		default:
			root = document.Content[0]
		}
	}
}

// isEmpty reports whether nothing at all was written. The words null and ~ are text.
func isEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }

// parse reads a file into nodes. After a fault within a line it mends that line and goes on,
// so that one run reports them all. whole is false if it had to give up.
func parse(file string, content []byte) (root *yaml.Node, problems Problems, whole bool) {
	source := plainText(content)
	if problems = checkCharacters(file, source); problems != nil {
		return nil, problems, false
	}
	marks := 0
	for _, mark := range []string{"\n", ",", "[", "{"} {
		marks += bytes.Count(source, []byte(mark))
	}
	if marks > maxValues {
		return nil, Problems{place{file: file}.problem("the file has over %d lines and values; split it into several areas", maxValues)}, false
	}
	var lines []string
	for work := 0; ; work += len(source) {
		root, err := parseYAML(source)
		if err == nil {
			return root, problems, true
		}
		if lines == nil {
			lines = strings.Split(string(source), "\n")
		}
		found, mended := explain(file, lines, err)
		problems = append(problems, found...)
		if !mended || work > maxFileSize/4 || len(problems) >= maxProblems {
			return nil, problems, false
		}
		source = []byte(strings.Join(lines, "\n"))
	}
}

var (
	keyAndValue = regexp.MustCompile(`^( *(?:- +)?[\pL\pN_][^:#{}\[\]"]*: +)(\S.*)$`)
	tightKey    = regexp.MustCompile(`^ *[a-z_]+:\S`)
	leadingTab  = regexp.MustCompile(`^ *\t\s*\S`)
	leadingTag  = regexp.MustCompile(`^\{[^:,{} ]+\}`)
)

const quoteIt = "put the text in quotes, or on the lines below a |"

// explain says in a builder's terms why the parser stopped, and mends the line if it can.
func explain(file string, lines []string, err error) (problems Problems, mended bool) {
	var fault *yaml.LoadError
	if !errors.As(err, &fault) {
		return Problems{place{file: file}.problem("%v", err)}, false
	}
	at := place{file, min(max(fault.Mark.Line, 1), len(lines)), fault.Mark.Column}
	opened := place{file, max(fault.ContextMark.Line, 1), fault.ContextMark.Column}
	line, before := lines[at.line-1], max(at.line-2, 0)
	says := func(words string) bool { return strings.Contains(fault.Message, words) }
	one := func(at place, format string, args ...any) (Problems, bool) {
		return Problems{at.problem(format, args...)}, false
	}

	conflict := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "<<<<<<< ") })
	switch {
	case conflict >= 0:
		return one(place{file, conflict + 1, 1}, "the marks of a merge conflict are still here; finish the merge")
	case leadingTab.MatchString(line):
		for i := at.line - 1; i < len(lines) && len(problems) < 5; i++ {
			if leadingTab.MatchString(lines[i]) {
				problems = append(problems, place{file, i + 1, strings.IndexByte(lines[i], '\t') + 1}.problem("a tab indents this line; use spaces"))
			}
		}
		return problems, false
	case strings.HasPrefix(line, "```"):
		return one(at, "this line of backquotes belongs to the page that the text was copied from; remove it")
	case strings.Contains(lines[before]+line+lines[min(opened.line, len(lines))-1], ":\u00a0"):
		return one(at, "a no-break space follows a colon, here or just above; type a plain space")
	case says("depth"):
		return one(at, "nested more than %d deep", maxDepth)
	case says("unexpected end of stream"), says("unexpected document indicator"):
		return one(opened, "this quote is never closed; is the file cut short?")
	}
	if m := keyAndValue.FindStringSubmatch(line); m != nil {
		if message := explainValue(m[2], fault.Message); message != "" {
			if !says("mapping values") {
				at.column = utf8.RuneCountInString(m[1]) + 1
			}
			lines[at.line-1] = m[1] + "text"
			return Problems{at.problem("%s", message)}, true
		}
	}
	switch {
	case says("',' or"):
		return one(opened, "this bracket is not closed where it should be (line %d): a comma or the closing bracket is missing, text inside needs quotes, or the file is cut short", at.line)
	case says("node content") && strings.TrimSpace(strings.Join(lines[at.line-1:], "")) == "", says("node content") && at.line == len(lines):
		return one(at, "the file ends inside brackets; is it cut short?")
	case says("expected ':'"):
		return one(opened, "expected 'key: value', with a space after the colon; is the line indented too little, or the file cut short?")
	case says("mapping values") && tightKey.MatchString(lines[before]):
		return one(place{file, before + 1, strings.IndexByte(lines[before], ':') + 1}, "a space must follow this colon")
	case says("mapping values"):
		return one(at, "a colon here starts a key: if this is text, %s; if it is a key, line it up with the others", quoteIt)
	case says("expected key"), says("'-' indicator"), says("block sequence entries"), says("<document start>"):
		return one(at, "this does not line up with the lines above; check the indentation and any quotes")
	}
	return one(at, "%s", fault.Message)
}

// explainValue names the usual faults of text written on the line of its key.
func explainValue(value, fault string) string {
	switch first := value[:1]; {
	case leadingTag.MatchString(value):
		return "text that starts with a colour tag looks like a list of keys; " + quoteIt
	case first == "*" || first == "&":
		return "anchors and aliases are not allowed; if this is text that starts with " + first + ", " + quoteIt
	case strings.Contains(fault, "escape"):
		return "a backslash in double quotes starts an escape; double it, or use single quotes"
	case first == `"` || first == "'":
		if strings.Count(value, first) > 1 && !strings.HasSuffix(strings.TrimSpace(value), first) || strings.Count(value, first) > 2 {
			return "the text goes on after its closing quote; put it on the lines below a |"
		}
	case strings.Contains("@`%!", first), strings.HasPrefix(value, "- "), strings.Contains("|>", first) && len(strings.TrimSpace(value)) > 3:
		return "text cannot start with " + first + "; " + quoteIt
	case first != "{" && first != "[" && strings.Contains(fault, "mapping values") && (strings.Contains(value, ": ") || strings.HasSuffix(value, ":")):
		return "a colon in the text starts a key; " + quoteIt
	}
	return ""
}
