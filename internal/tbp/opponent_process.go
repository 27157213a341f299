package tbp

import (
	"context"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// grace is how long a bot has to leave by itself before it is killed.
const grace = 100 * time.Millisecond

// runProcess starts a program and hands its number and pipes to started. It returns once
// life has ended and the program and its children are gone, or at once with the
// reason why it could not start.
func runProcess(life context.Context, command []string, started func(pid int, stdin io.Writer, stdout io.Reader)) error {
	// Linux ties a child's life to the thread that started it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	// These pipes, unlike exec's own, can still be read after the program has exited.
	theirStdin, stdin, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdin.Close()
	stdout, theirStdout, err := os.Pipe()
	if err != nil {
		theirStdin.Close()
		return err
	}
	defer stdout.Close()

	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout = theirStdin, theirStdout
	killAll, err := startFamily(cmd)
	theirStdin.Close()
	theirStdout.Close()
	if err != nil {
		return err
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // any exit is a forfeit, whatever its status
		close(exited)
	}()
	started(cmd.Process.Pid, stdin, stdout)

	select {
	case <-exited:
	case <-life.Done():
		go func() {
			_, _ = io.WriteString(stdin, `{"type":"quit"}`+"\n")
			stdin.Close()
		}()
		select {
		case <-exited:
		case <-time.After(grace):
		}
	}
	killAll()
	<-exited
	<-life.Done()
	return nil
}
