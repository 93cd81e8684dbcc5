// Package certificate serves a TLS certificate from files that may be renewed while it is in use.
package certificate

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"os"
	"sync"
)

// Config returns a server configuration that presents the PEM certificate chain and key as the
// files hold them at each handshake. While they hold no valid pair, as in the middle of a renewal,
// the last good one stays in use and failed hears of it once.
func Config(certFile, keyFile string, failed func(error)) (*tls.Config, error) {
	p := &pair{certFile: certFile, keyFile: keyFile}
	if err := p.refresh(); err != nil {
		return nil, err
	}
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			p.mu.Lock()
			defer p.mu.Unlock()
			reported := p.failure
			p.failure = ""
			if err := p.refresh(); err != nil {
				if p.failure = err.Error(); p.failure != reported {
					failed(err)
				}
			}
			return p.current, nil
		},
	}, nil
}

type pair struct {
	certFile, keyFile string

	mu              sync.Mutex
	certPEM, keyPEM []byte
	current         *tls.Certificate
	failure         string
}

// refresh compares contents, which costs little beside a handshake and, unlike times or file
// events, is right however the files were replaced.
func (p *pair) refresh() error {
	certPEM, err := readPEM(p.certFile)
	if err != nil {
		return fmt.Errorf("reading the TLS certificate: %w", err)
	}
	keyPEM, err := readPEM(p.keyFile)
	if err != nil {
		return fmt.Errorf("reading the TLS key: %w", err)
	}
	if p.current != nil && bytes.Equal(certPEM, p.certPEM) && bytes.Equal(keyPEM, p.keyPEM) {
		return nil
	}
	loaded, err := tls.X509KeyPair(certPEM, keyPEM)
	if err != nil {
		return fmt.Errorf("%s and %s are not a PEM certificate and its key: %w", p.certFile, p.keyFile, err)
	}
	p.certPEM, p.keyPEM, p.current = certPEM, keyPEM, &loaded
	return nil
}

// readPEM drops a byte-order mark, which would hide the first certificate of a chain.
func readPEM(file string) ([]byte, error) {
	content, err := os.ReadFile(file)
	return bytes.TrimPrefix(content, []byte("\ufeff")), err
}
