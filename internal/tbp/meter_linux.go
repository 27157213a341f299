package tbp

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// processorTime returns what all of a process's threads have used. For one that is running, it lags by up to a tick of the scheduler.
func processorTime(pid int) (used time.Duration, known bool) {
	const scheduledTime = 2
	clock := int32(^pid<<3 | scheduledTime) // what clock_getcpuclockid returns
	var t unix.Timespec
	err := unix.ClockGettime(clock, &t)
	return time.Duration(t.Nano()), err == nil
}

// wantsProcessor reports whether one of a process's threads is running, or waiting for its turn to.
func wantsProcessor(pid int) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", pid))
	return slices.ContainsFunc(threads, func(path string) bool {
		stat, _ := os.ReadFile(path)
		// The state follows the name, which is in brackets and may contain some.
		return bytes.HasPrefix(stat[bytes.LastIndexByte(stat, ')')+1:], []byte(" R"))
	})
}
