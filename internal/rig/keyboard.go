//go:build linux

package rig

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// Keyboard presses keys without the time that it takes to start xdotool for each.
type Keyboard struct {
	script  *os.File
	xdotool *Process
}

// NewKeyboard keeps its pipe in dir.
func (d *Display) NewKeyboard(dir string) (*Keyboard, error) {
	path := filepath.Join(dir, "keys")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		return nil, err
	}
	script, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	xdotool, err := start([]string{"DISPLAY=" + d.name}, "xdotool", path)
	if err != nil {
		return nil, errors.Join(err, script.Close())
	}
	return &Keyboard{script, xdotool}, nil
}

// Press taps a key, and returns at once.
func (k *Keyboard) Press(key string) error {
	_, err := fmt.Fprintln(k.script, "key", key)
	return err
}

// Close ends xdotool.
func (k *Keyboard) Close() {
	k.xdotool.Kill()
	k.script.Close()
}
