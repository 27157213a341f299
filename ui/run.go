package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/audio"
	"linefall/internal/job"
	"linefall/internal/platform"
	"linefall/ui/internal/shell"
)

// A process that has lost its sound device cannot go on, so it starts afresh
// with this variable saying what it was doing.
const (
	restartVariable = "LINEFALL_LOST_SOUND"
	wasPlaying      = "playing"
	wasBrowsing     = "browsing"
)

func restartedAfter() string { return os.Getenv(restartVariable) }

// crash is a panic that was caught.
type crash struct {
	cause string
	stack []byte
}

func (c *crash) Error() string { return "internal error: " + c.cause }

// Run opens the window and returns when it closes. An error is one sentence,
// and has already been shown outside the terminal too where the system allows.
func Run(options Options) error {
	g, err := NewGame(options)
	if err != nil {
		platform.Alert("Linefall", err.Error())
		return err
	}
	a := g.app
	defer a.logRuntimeCrashes()()
	a.quitOnSignal()
	a.keepFolder()
	g.window.open(&a.prefs.Settings)
	err = ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "Linefall", X11InstanceName: "linefall"})
	doing := wasBrowsing
	if a.playing() {
		doing = wasPlaying
	}
	g.Close()
	if audio.IsDeviceError(err) && restartedAfter() == "" {
		err = errors.Join(err, platform.Restart(os.Args[1:], []string{restartVariable + "=" + doing}))
	}
	if err == nil {
		return nil
	}
	return a.report(err)
}

// quitOnSignal lets Ctrl+C, a log-out or a closed terminal close the game as the window's own button does.
func (a *app) quitOnSignal() {
	job.Do(a.shell.Errands, platform.CatchQuit(), func() { a.shell.Do(shell.Exit()) })
}

// keepFolder undoes the change of working folder that Ebitengine makes in a Mac's
// bundle, so that an outside bot's arguments and a restart mean what they did.
func (a *app) keepFolder() {
	if folder, err := os.Getwd(); err == nil && runtime.GOOS == "darwin" {
		job.Go(a.shell.Errands, func() (string, error) { return folder, nil }, func(folder string, _ error) {
			_ = os.Chdir(folder) // in the first frame; the game's own paths are absolute anyway
		})
	}
}

// report logs a fatal error and tells the player, who may have no terminal.
func (a *app) report(err error) error {
	details := err.Error()
	if c := (*crash)(nil); errors.As(err, &c) {
		details += "\n" + string(c.stack)
	}
	path := a.store.Log(details)
	if sentence, ok := platform.ExplainDisplay(err); ok {
		platform.Alert("Linefall", sentence)
		return errors.New(sentence)
	}
	message := a.shell.Say("fatal.message", err.Error())
	if path != "" {
		message += "\n" + a.shell.Say("fatal.log", path)
		err = fmt.Errorf("%w (details are in %s)", err, path)
	}
	platform.Alert("Linefall", message)
	return err
}

// logRuntimeCrashes has Go write to a file those failures that nothing can
// catch, and reports one left by the last run. It returns the way to tidy up.
func (a *app) logRuntimeCrashes() (tidy func()) {
	if a.store.Dir() == "" {
		return func() {}
	}
	path := filepath.Join(a.store.Dir(), "crash.log")
	if old, err := os.ReadFile(path); err == nil && len(old) > 0 {
		a.shell.Notify("notice.crashed", a.store.Log(string(old)))
	}
	// Failing here only costs the log, and the store has its own notice for a folder that cannot be written.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600); err == nil {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{})
		file.Close()
	}
	return func() {
		if debug.SetCrashOutput(nil, debug.CrashOptions{}) == nil {
			_ = os.Remove(path)
		}
	}
}
