package tbp

import (
	"errors"
	"os/exec"
)

func startFamily(*exec.Cmd) (killAll func(), err error) {
	return nil, errors.New("a browser cannot run programs")
}
