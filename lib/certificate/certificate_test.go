package certificate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kingsgate-mud/kingsgate/lib/certificate/certtest"
)

func TestRenewal(t *testing.T) {
	dir := t.TempDir()
	cert, key, newKey := filepath.Join(dir, "cert"), filepath.Join(dir, "key"), filepath.Join(dir, "new")
	if _, err := Config(cert, key, nil); err == nil || !strings.Contains(err.Error(), cert) {
		t.Fatalf("with no files: %v", err)
	}
	certtest.Write(t, "old", cert, key)
	failures := 0
	config, err := Config(cert, key, func(error) { failures++ })
	if err != nil {
		t.Fatal(err)
	}
	expect := func(name string) {
		t.Helper()
		if got, _ := config.GetCertificate(nil); got.Leaf.Subject.CommonName != name || failures != 1 {
			t.Errorf("serving %s after %d failures, want %s after one", got.Leaf.Subject.CommonName, failures, name)
		}
	}
	certtest.Write(t, "new", cert, newKey)
	expect("old")
	expect("old")
	if err := os.Rename(newKey, key); err != nil {
		t.Fatal(err)
	}
	expect("new")
}
