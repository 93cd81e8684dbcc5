package agent

import (
	"errors"
	"time"

	"github.com/kingsgate-mud/kingsgate/agent/admin"
	"github.com/kingsgate-mud/kingsgate/agent/backup"
	"github.com/kingsgate-mud/kingsgate/agent/staff"
	"github.com/kingsgate-mud/kingsgate/lib/text"
)

// Backups are the flags for automatic backups.
type Backups struct {
	BackupEvery time.Duration `default:"6h" placeholder:"TIME" help:"How often a backup is made in DATA/backups. 0 turns that off."`
	BackupKeep  int           `default:"28" placeholder:"N" help:"How many of those backups are kept."`
}

func (b Backups) check() error {
	if b.BackupEvery < 0 || b.BackupKeep < 1 {
		return errors.New("--backup-every cannot be negative, and --backup-keep must be at least 1")
	}
	return nil
}

func (a *Agent) startBackups() error {
	game := backup.Game{Data: a.config.Data, World: a.config.worldPath()}
	if err := game.NoteWorld(); err != nil {
		return err
	}
	rotation := &backup.Rotation{Game: game, Every: a.config.BackupEvery, Keep: a.config.BackupKeep}
	a.do(func() {
		a.core.Admin.Add(admin.Command{
			Usage: "backup", Help: "Make one of the automatic backups now.\n'kingsgate backup FILE' makes one that is never rotated away.",
			Run: func(r *admin.Request) error { return backUpNow(r, rotation) },
		})
	})
	if rotation.Every > 0 {
		go rotation.Run(a.running, a.reportBackup)
	}
	return nil
}

func backUpNow(r *admin.Request, rotation *backup.Rotation) error {
	finish := r.Later()
	r.Hub.Background(func() func() {
		file, err := rotation.Once(time.Now())
		return func() {
			if err == nil {
				r.Reply("Backed up to "+text.Escape(file)+".", map[string]any{"file": file})
			}
			finish(err)
		}
	})
	return nil
}

func (a *Agent) reportBackup(file string, err error) {
	if err == nil {
		a.Log.Info().Str("file", file).Msg("backed up")
		return
	}
	a.Log.Error().Err(err).Msg("the automatic backup failed")
	a.do(func() { staff.Alert(a.core.Hub, err) })
}
