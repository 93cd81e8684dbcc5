package direct

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/direct"
	"github.com/kingsgate-mud/kingsgate/e2e/live"
	"github.com/kingsgate-mud/kingsgate/lib/certificate/certtest"
	"github.com/kingsgate-mud/kingsgate/tools/load"
)

func TestTheLinkWaitsOutPacingAndThenFollows(t *testing.T) {
	g := twoServers(t)
	ann := g.play("Ann")
	ann.isCarriedBy(g.servers["west"])
	pace := time.Tick(direct.SettleTime / 10)
	for step := range 14 {
		ann.Type([]string{"east", "west"}[step%2])
		if <-pace; ann.Path() != g.servers["west"].url {
			t.Fatalf("after %d steps the link is to %q", step, ann.Path())
		}
	}
	metrics, err := http.Get(g.web + "/metrics")
	if err != nil {
		t.Fatal(err)
	}
	if page, _ := io.ReadAll(metrics.Body); !strings.Contains(string(page), `kingsgate_server_direct_links{server="west"} 1`) {
		t.Errorf("the metrics do not count the link:\n%s", page)
	}
	ann.Type("east")
	live.Eventually(t, "the link to follow", func() bool {
		path := ann.Path()
		if path == "" {
			t.Fatal("the old link closed before the new one was open")
		}
		return path == g.servers["east"].url
	})
	ann.Type("say goodbye")
	ann.Type("quit")
	ann.sees("You say: goodbye")
	live.Eventually(t, "the end", func() bool { _, ended := ann.text(); return ended != nil })
}

func TestRepeatsAreDroppedWhicheverWayTheyCome(t *testing.T) {
	g := start(t)
	g.serve("west")
	bob := g.play("Bob")
	home, link := g.linked("Ann")
	for n := 4; n <= 50; n++ {
		for _, s := range []*socket{home, link, link} {
			s.send("Input", object{"n": n, "line": fmt.Sprintf("say %d.", n)})
		}
	}
	link.send("Input", object{"n": 51, "line": "say done"})
	heard := regexp.MustCompile(`Ann says: (\d+)`).FindAllStringSubmatch(bob.sees("Ann says: done"), -1)
	for i, match := range heard {
		if match[1] != fmt.Sprint(4+i) || len(heard) != 47 {
			t.Fatalf("Bob heard %v", heard)
		}
	}
}

func TestTheAgentsRulesHoldOnADirectLink(t *testing.T) {
	g := start(t)
	west := g.serve("west")
	ann := g.play("Ann")
	ann.isCarriedBy(west)
	ann.Type("alias hi say hello")
	ann.Type("hi")
	ann.sees("You say: hello")
	g.Console("mute", "Ann", "1h")
	ann.Type("say muffled")
	ann.Type("inventory")
	if shown := ann.sees("You are carrying"); strings.Contains(shown, "muffled") {
		t.Errorf("a muted player spoke:\n%s", shown)
	}
}

func TestAPageOnHTTPSIsSentOnlyToWSS(t *testing.T) {
	cert, key := filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	certtest.Write(t, "test", cert, key)
	pem, _ := os.ReadFile(cert)
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(pem)
	g := start(t, "--web-cert", cert, "--web-key", key)
	g.http = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}}}
	g.serve("west")
	east := g.serve("east", "--direct-cert", cert, "--direct-key", key)

	page, err := g.http.Get(g.web)
	if err != nil {
		t.Fatal(err)
	}
	if policy := page.Header.Get("Content-Security-Policy"); !strings.HasSuffix(policy, "connect-src 'self' "+east.url) {
		t.Errorf("the policy is %q", policy)
	}
	home := g.home("Ann")
	home.next("Output", "West Field")
	bob := g.play("Bob") // Once Bob has been sent east, Ann has long been passed over in the west.
	bob.Type("east")
	bob.isCarriedBy(east)
	home.send("Input", object{"n": 4, "line": "east"})
	if o := home.offer(); o.URL != east.url || !strings.HasPrefix(o.URL, "wss://") {
		t.Errorf("the first offer is of %s", o.URL)
	}
}

func TestLoadAgainstUp(t *testing.T) {
	t.Parallel()
	town := filepath.Join(t.TempDir(), "town")
	if err := load.WriteTown(town, 20); err != nil {
		t.Fatal(err)
	}
	g := live.Up(t, "--world", town, "--max-per-address", "0")
	web := regexp.MustCompile(`http://[\d.:]+`).FindString(g.Ready)
	for mode, direct := range map[string]int{"--direct=false": 0, "--direct": 20} {
		output, code := live.Run(t, "load", web, mode, "--players", "20", "--rate", "100", "--warmup", "1s", "--duration", "2s", "--json")
		var report load.Report
		err := json.Unmarshal([]byte(output[max(0, strings.Index(output, "{")):]), &report)
		if code != 0 || err != nil || report.Direct != direct || report.Dropped > 0 || report.Answered == 0 || report.Chat.Count != report.ChatOwed {
			t.Errorf("%s: exit %d, %v:\n%s", mode, code, err, output)
		}
	}
}
