//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"linefall/game"
	"linefall/internal/replay"
	"linefall/internal/rig"
)

// firefoxProfile leaves out the greetings of a first run, and what Firefox would ask of its makers.
// The optimising compiler would take both cores for longer than the test lasts.
const firefoxProfile = `
user_pref("app.normandy.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.safebrowsing.update.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("javascript.options.wasm_optimizingjit", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.dns.disabled", true);
user_pref("termsofuse.bypassNotification", true);
`

// TestFirefoxPlaysInARoom has no remote control. It presses real keys, looks at the screen, and reads the opponent's
// replay. Everything runs on a machine with only loopback, since no profile keeps Firefox wholly quiet.
func TestFirefoxPlaysInARoom(t *testing.T) {
	d, guest := newDesk(t, "")
	need(t, "firefox-esr")
	_, err := built.site() // it lies beside the program, as in a package
	must(t, err)
	machine := rig.NewMachine(t)
	run := func(program string, args ...string) *rig.Process {
		program, args = machine.Command(program, args...)
		return runAt(t, d.Home, program, args...)
	}
	record, profile := filepath.Join(d.Dir, "match.lfr"), t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxProfile), 0o600))

	url := firstLine(t, run(program(t), "serve"), "url")
	opponent := run(program(t), "join", url, "--cpu", "3", "--record", record)
	run("firefox-esr", "--no-remote", "--profile", profile, "--width", "560", "--height", "420", firstLine(t, opponent, "room"))
	until(t, "the room", guest.inMenu)
	must(t, d.Display.Focus(true))
	until(t, "the round", func() bool {
		d.key("r")
		return !guest.inMenu()
	})
	until(t, "the match to end", func() bool {
		d.press(0, game.Hard)
		return !opponent.Running()
	})
	awaitEnd(t, opponent, 0, `{"won":true`)

	r, err := replay.ReadFile(record)
	must(t, err)
	board := rerun(t, r.Online.Rounds[0].Boards[1])
	if side := board.Player(0); !side.Lost() || side.Stats().Presses < 5 {
		t.Errorf("Firefox's board did not top out by its keys: %s", describe(board))
	}
}
