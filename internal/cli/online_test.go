package cli

import (
	"os"
	"strings"
	"testing"
)

func TestALinkOpensTheWindow(t *testing.T) {
	inFolderWith(t)
	for _, link := range []string{"http://192.168.1.5:5463/r/ACDEFGHJK", "<HTTPS://play.example.com/r/acdefghjk>", "annspc:5463/r/ACDEFGHJK", "ｈｔｔｐ：／／annspc：5463"} {
		if got := linefall("", link, "--listen", " 127.0.0.1：0"); got.window == nil || got.window.Link != link || got.window.Listen != "127.0.0.1:0" || got.window.Replay != "" {
			t.Errorf("%s gave %+v", link, got)
		}
	}
}

// None of these gets as far as a socket.
func TestOnlineMistakesAreNamed(t *testing.T) {
	inFolderWith(t)
	const join = "join http://127.0.0.1:1 "
	for args, cause := range map[string]string{
		"http://annspc/r/ACD":                     "too short",
		"ftp://annspc/r/ACDEFGHJK":                "http://",
		"http://annspc/r/ACDEFGHJK --mode sprint": "no flags that start",
		"--node a":                       "--node is for linefall serve",
		"--cpu 3":                        "--cpu is for linefall join",
		"--listen 8080":                  "HOST:PORT",
		"serve --listen 127.0.0.1:70000": "0 to 65535",
		"serve --node ab":                "one letter",
		"serve --proxy caddy":            "IP address",
		"serve --cpu 1":                  "does not take --cpu",
		"join --cpu 1":                   "usage",
		"join ACDEFGHJK --cpu 1":         "HOST:PORT/r/CODE",
		join:                             "either --cpu",
		join + "--cpu 1 --opponent bot":  "either --cpu",
		join + "--cpu 9":                 "1 to 8",
		join + "--cpu 1 --players 1":     "2 to 8",
		join + "--cpu 1 --rounds many":   "1 to 9",
	} {
		linefall("", strings.Fields(args)...).expectFailure(t, 2, cause)
	}
	for args, cause := range map[string]string{
		"serve --listen 127.0.0.1:0 --web nowhere": "no web build",
		"join http://127.0.0.1:1/r/OOPS --cpu 1":   "no such room",
		join + "--cpu 1 --record nowhere/a.lfr":    "--record",
		join + "--opponent ./nobody":               "could not be started",
	} {
		linefall("", strings.Fields(args)...).expectFailure(t, 1, cause)
	}
}

func TestCheckingARecordChangesNothing(t *testing.T) {
	inFolderWith(t)
	if err := os.WriteFile("old.lfr", []byte("kept"), 0o644); err != nil || checkWritable("old.lfr") != nil || checkWritable("new.lfr") != nil {
		t.Fatal("the folder cannot be written to", err)
	}
	files, _ := os.ReadDir(".")
	if old, _ := os.ReadFile("old.lfr"); string(old) != "kept" || len(files) != 1 {
		t.Errorf("left %v, with %q", files, old)
	}
}
