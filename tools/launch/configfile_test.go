package launch

import (
	"fmt"
	"strings"
	"testing"
)

func TestAConfigFileIsReadAsPeopleWriteIt(t *testing.T) {
	const both = "map[area:[a b] split-capacity:4]"
	for source, want := range map[string]string{
		"":                                  "map[]",
		"---\n# nothing yet\n":              "map[]",
		"split-capacity: 4\narea: [a, b]\n": both,
		"\uFEFFSplit_Capacity:\u00a04\r\narea:\r\n- a\r\n- b\r\n": both,
		"split-capacity: 4\n---\narea: [a, b]\n---\n":             both,
		"join:\n- host: 7946\n":                                   "line 2: each entry of join must be one value",
		"servers=3\n":                                             "line 1 has no name with a colon",
		"- servers\n":                                             "line 1 has no name with a colon",
		"servers:\n":                                              "line 1: servers needs a value",
		"servers: 1\nServers: 2\n":                                "line 2: servers is given twice",
		"```\nservers: 1\n":                                       "the config file must have",
	} {
		file, err := LoadConfig(strings.NewReader(source))
		if got := fmt.Sprint(file, err); !strings.Contains(got, want) {
			t.Errorf("%q gave %s, want %s", source, got, want)
		}
	}
}

func FuzzConfigFile(f *testing.F) {
	f.Add("\uFEFFSplit_Capacity: 4\r\n---\narea: [a, b]\n")
	f.Add("a: &x [1]\nb: *x\n? [c]\n: d\n")
	f.Add("!!null [a]\n")
	f.Fuzz(func(t *testing.T, source string) {
		file, err := parseConfig(strings.NewReader(source))
		if (file == nil) == (err == nil) {
			t.Fatalf("got %v and %v, want one of them", file, err)
		}
		for name, value := range file {
			if value == "" || strings.Contains(name, "_") {
				t.Errorf("%q was taken with the value %q", name, value)
			}
		}
	})
}
