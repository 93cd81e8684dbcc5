// Package dashboard answers the admin dashboard's page. All that it changes, it changes
// through the console's own commands.
package dashboard

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/agent/hub"
	"github.com/kingsgate-mud/kingsgate/agent/keeper"
	"github.com/kingsgate-mud/kingsgate/agent/metrics"
	"github.com/kingsgate-mud/kingsgate/agent/resume"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

const (
	signedInFor = 12 * time.Hour
	maxBody     = 8 << 10
)

// Dashboard is the admins' HTTP interface to a hub.
type Dashboard struct {
	hub      *hub.Hub
	commands *admin.Table
	recorder *metrics.Recorder
	tokens   *resume.Tokens
	do       func(func())
	version  int64 // Of the world. It differs from any of an earlier run.
}

// Install makes a dashboard. Do runs a function under the hub's lock.
func Install(h *hub.Hub, commands *admin.Table, recorder *metrics.Recorder, do func(func())) *Dashboard {
	d := &Dashboard{h, commands, recorder, resume.OpenTokens(h, "dashboard-token", signedInFor), do, h.Now.UnixMicro()}
	h.Hooks.Defined = append(h.Hooks.Defined, func(keeper.Edit) { d.version++ })
	return d
}

// request is the fields of every body.
type request struct{ Name, Password, Line string }

type reply func(answer any, err error)

var (
	errSignedOut = errors.New("Sign in as an admin first.")
	errNoSuch    = errors.New("The dashboard has no such request.")
)

// Serve answers a request from an address. Refusals are plain text, and all else is JSON.
func (d *Dashboard) Serve(w http.ResponseWriter, r *http.Request, from netip.Addr) {
	var body request
	if r.Method == http.MethodPost && json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)).Decode(&body) != nil {
		http.Error(w, "The body must be a JSON object of at most 8 KB.", http.StatusBadRequest)
		return
	}
	answer, err := d.await(r.Context(), func(done reply) { d.route(r, body, from, done) })
	if outside, ok := answer.(func() any); ok {
		answer = outside()
	}
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case errors.Is(err, errSignedOut):
		http.Error(w, err.Error(), http.StatusUnauthorized)
	case errors.Is(err, errNoSuch):
		http.Error(w, err.Error(), http.StatusNotFound)
	case err != nil:
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
	default:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer) // Only a page that has gone can make it fail.
	}
}

// await starts work under the lock, and waits outside it for the reply.
func (d *Dashboard) await(ctx context.Context, work func(done reply)) (any, error) {
	type outcome struct {
		answer any
		err    error
	}
	finished := make(chan outcome, 1)
	d.do(func() { work(func(answer any, err error) { finished <- outcome{answer, err} }) })
	select {
	case o := <-finished:
		return o.answer, o.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// route runs under the lock. An answer that is a function is called outside it.
func (d *Dashboard) route(r *http.Request, body request, from netip.Addr, done reply) {
	account := d.admin(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	switch route := r.Method + " " + r.URL.Path; {
	case route == "POST /sign-in":
		d.signIn(from, body.Name, body.Password, func(token string, err error) { done(token, err) })
	case account == nil:
		done(nil, errSignedOut)
	case route == "POST /sign-out":
		d.tokens.Revoke(account)
		done(nil, nil)
	case route == "GET /atlas":
		done(func() any { return d.atlas() }, nil)
	case route == "GET /live":
		since, _ := strconv.ParseInt(r.URL.Query().Get("since"), 10, 64) // Without it, all is sent.
		done(d.live(since), nil)
	case route == "POST /command":
		d.commands.Run(admin.Caller{Name: account.Name, Rank: account.Rank}, body.Line, func(result admin.Result, err error) {
			// Encoded here, since a result may point into the game.
			encoded, failure := json.Marshal(map[string]any{"text": text.Strip(result.Text), "json": result.JSON})
			done(json.RawMessage(encoded), errors.Join(err, failure))
		})
	default:
		done(nil, errNoSuch)
	}
}
