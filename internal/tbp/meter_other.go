//go:build !linux

package tbp

import "time"

func processorTime(int) (used time.Duration, known bool) { return 0, false }

func wantsProcessor(int) bool { return false }
