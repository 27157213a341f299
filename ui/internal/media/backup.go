package media

import (
	"strconv"
	"time"

	"linefall/internal/job"
	"linefall/internal/platform"
	"linefall/internal/store"
)

// BackUp gives the player all of their data as one file.
func (l *Loader) BackUp() {
	var omitted store.Omitted
	job.Go(l.Jobs, func() (where string, err error) {
		data, err := l.Files.Backup()
		if err != nil {
			return "", err
		}
		omitted = store.OmittedFrom(data)
		return platform.Export("linefall-backup-"+time.Now().Format(time.DateOnly)+store.BackupSuffix, data)
	}, func(where string, err error) {
		if l.Notices.Failed(err, "notice.cannotExport") {
			return
		}
		l.tellOmitted(omitted)
		l.Notices.Notify("notice.exported", where)
	})
}

func (l *Loader) tellOmitted(omitted store.Omitted) {
	if len(omitted.Files) > 0 || omitted.Replays > 0 {
		l.Notices.Notify("notice.omitted")
	}
}

// tellRestored gives the main notice last, which is shown first.
func (l *Loader) tellRestored(sum *store.Summary) {
	if l.tellOmitted(sum.Omitted); sum.Partial {
		l.Notices.Notify("notice.restoredPart")
	}
	if len(sum.FilesKept) > 0 {
		l.Notices.Notify("notice.filesKept")
	}
	if sum.Games+sum.Replays+sum.Unfinished+len(sum.Files) == 0 && !sum.Settings && !sum.Progress {
		l.Notices.Notify("notice.nothingNew")
		return
	}
	l.Notices.Notify("notice.restored", strconv.Itoa(sum.Games), strconv.Itoa(sum.Replays))
}
