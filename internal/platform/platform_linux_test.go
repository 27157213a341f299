package platform

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for the game, where a test needs a process of its own.
func TestMain(m *testing.M) {
	switch os.Getenv("PLATFORM_TEST_ROLE") {
	case "restart":
		fmt.Println(os.Getpid())
		fmt.Println(Restart([]string{"--mute", "a b"}, []string{"PLATFORM_TEST_ROLE=restarted"}))
	case "restarted":
		fmt.Printf("%d\n%q\n", os.Getpid(), os.Args[1:])
	case "clipboard":
		written := WriteClipboard("v115@暂存")
		text, read := ReadClipboard()
		fmt.Printf("%q %v %v", text, errors.Is(written, ErrNoClipboard), errors.Is(read, ErrNoClipboard))
	default:
		m.Run()
	}
}

func runAs(t *testing.T, role string, env ...string) (pid int, output string) {
	t.Helper()
	process := exec.CommandContext(t.Context(), os.Args[0])
	process.Env = append(env, "PLATFORM_TEST_ROLE="+role)
	out, err := process.Output()
	if err != nil {
		t.Fatal(err)
	}
	return process.Process.Pid, string(out)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o755)); err != nil {
		t.Fatal(err)
	}
}

func TestRestartKeepsTheProcess(t *testing.T) {
	pid, output := runAs(t, "restart")
	if want := fmt.Sprintf("%d\n%d\n[\"--mute\" \"a b\"]\n", pid, pid); output != want {
		t.Errorf("got %q, want %q", output, want)
	}
}

func TestClipboard(t *testing.T) {
	bin := t.TempDir()
	if _, output := runAs(t, "clipboard", "PATH="+bin); output != `"" true true` {
		t.Errorf("with no tool: %s", output)
	}
	writeFile(t, bin+"/xclip", "#!/bin/sh\nif [ $1 = -in ]; then /bin/cat >\"$0.text\"; else /bin/cat \"$0.text\"; fi\n")
	if _, output := runAs(t, "clipboard", "PATH="+bin); output != `"v115@暂存" false false` {
		t.Errorf("with xclip: %s", output)
	}
}

func TestAlertPassesWordsAsData(t *testing.T) {
	for program, want := range map[string]string{
		"zenity":   "--error|--no-markup|--width=420|--title=-t|--text=<b>$(x)\n'y|",
		"kdialog":  "--title=-t|--error=<qt>&lt;b&gt;$(x)<br>&#39;y</qt>|",
		"xmessage": "-center| -t\n\n<b>$(x)\n'y|",
	} {
		bin := t.TempDir()
		t.Setenv("PATH", bin)
		t.Setenv("DISPLAY", "unused")
		writeFile(t, filepath.Join(bin, program), "#!/bin/sh\nprintf '%s|' \"$@\" >\"$0.new\"; /bin/mv \"$0.new\" \"$0.args\"\n")
		Alert("-t", "<b>$(x)\n'y")
		var got []byte
		for giveUp := time.Now().Add(time.Minute); got == nil && time.Now().Before(giveUp); time.Sleep(5 * time.Millisecond) {
			got, _ = os.ReadFile(filepath.Join(bin, program+".args"))
		}
		if string(got) != want {
			t.Errorf("%s got %q, want %q", program, got, want)
		}
	}
}

func TestLanguage(t *testing.T) {
	for _, c := range []struct{ lang, list, want string }{
		{"", "", "en"}, {"C", "zh", "en"}, {"zh_CN.UTF-8", "", "zh"}, {"zh_TW", "", "zh"}, {"fr_FR.UTF-8", "", "en"},
		{"en_US.UTF-8", "fr:zh_CN:en", "zh"}, {"zh_CN.UTF-8", "en_GB:zh", "en"},
	} {
		t.Setenv("LC_ALL", c.lang)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", "")
		t.Setenv("LANGUAGE", c.list)
		if got := Language(); got != c.want {
			t.Errorf("LC_ALL=%s LANGUAGE=%s: %s, want %s", c.lang, c.list, got, c.want)
		}
	}
}

func TestExport(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	export := func(name, want string) {
		t.Helper()
		where, err := Export(name, []byte(want))
		if data, _ := os.ReadFile(where); err != nil || where != filepath.Join(home, want) || string(data) != want {
			t.Errorf("%q went to %q holding %q (%v), want %q", name, where, data, err, want)
		}
	}
	export("game.lfr", "game.lfr")
	export("game.lfr", "game (2).lfr")
	export("game.lfr", "game (3).lfr")
	if data, _ := os.ReadFile(home + "/game.lfr"); string(data) != "game.lfr" {
		t.Errorf("the first file now holds %q", data)
	}
	writeFile(t, home+"/Downloads/other", "")
	export("../up 12:30.lfr", "Downloads/-up 12-30.lfr")
	export("..", "Downloads/linefall")
	writeFile(t, home+"/下载/other", "")
	writeFile(t, home+"/.config/user-dirs.dirs", "# a comment\nXDG_DOWNLOAD_DIR=\"$HOME/下载\"\n")
	export("回放.lfr", "下载/回放.lfr")

	t.Setenv("HOME", home+"/gone")
	if _, err := Export("game.lfr", nil); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("with no home folder: %v", err)
	}
}

func TestFontsComeBestFirst(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"a/SEGUISYM.TTF", "b/c/NotoSansCJK-Regular.ttc", "b/Fancy.ttf", "z/DejaVuSans.ttf", "Arial Unicode.ttf"} {
		writeFile(t, filepath.Join(dir, name), "")
	}
	var got []string
	for _, path := range findFonts([]string{dir + "/missing", dir}) {
		got = append(got, strings.TrimPrefix(path, dir+"/"))
	}
	if want := []string{"z/DejaVuSans.ttf", "b/c/NotoSansCJK-Regular.ttc", "Arial Unicode.ttf", "a/SEGUISYM.TTF"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
