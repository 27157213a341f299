package tbp

import (
	"sync/atomic"
	"time"
)

// meter counts a bot's processor time or, where the system does not tell that, the time for which its moves are awaited.
type meter struct {
	used atomic.Int64 // a time.Duration

	// These belong to the goroutine that converses.
	pid     int
	askedAt time.Time
	asked   time.Duration // the processor time then
	counted time.Duration // the processor time that is in used, or went into starting up
}

// begin notes that the bot is about to be given a position.
func (m *meter) begin(pid int) {
	m.asked, _ = processorTime(pid)
	if m.pid == 0 {
		m.pid, m.counted = pid, m.asked
	}
	m.askedAt = time.Now()
}

// allow waits until the bot has had its time to think or has stopped using it, and no more than extra beyond that time.
func (m *meter) allow(thought, extra time.Duration) {
	const leastNap = 500 * time.Microsecond
	for left := thought; left > 0 && time.Since(m.askedAt) < thought+extra; {
		time.Sleep(max(left, leastNap))
		now, known := processorTime(m.pid)
		if left = thought - (now - m.asked); !known || left > 0 && !wantsProcessor(m.pid) {
			return
		}
	}
}

// end notes that the bot has answered. Whatever it used since its last answer counts, asked or not.
func (m *meter) end() {
	if now, known := processorTime(m.pid); known {
		m.used.Add(int64(now - m.counted))
		m.counted = now
	} else {
		m.used.Add(int64(time.Since(m.askedAt)))
	}
}
