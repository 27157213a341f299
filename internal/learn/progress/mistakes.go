package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"time"
)

// waits are the days after which a mistake returns, each time that it is passed.
func waits() [4]int { return [...]int{1, 3, 7, 21} }

// Mastered is the step of a mistake that has been passed after the last wait.
const Mastered = 5

// Mistake is a position in which the player went wrong.
type Mistake struct {
	ID       string          `json:"-"`
	Position json.RawMessage `json:"position,omitzero"` // as package mistakes writes it; dropped once it is mastered
	Step     int             `json:"step"`              // 0 until it is tried; then which of the waits it is in, from 1
	Tried    Date            `json:"tried,omitzero"`    // last
}

// Wait returns the days until a mistake is due, or 0. After the clock has been set back by more than a change of zone can explain, it is due.
func (m Mistake) Wait(now time.Time) int {
	passed := DateOf(now).since(m.Tried)
	if m.Step == 0 || m.Step >= Mastered || passed < -2 {
		return 0
	}
	return max(0, waits()[m.Step-1]-max(0, passed))
}

type mistake struct {
	N     int `json:"n"`
	Tries int `json:"tries"`
	Mistake
}

func (m mistake) order() int { return m.N }

func (m mistake) sound() bool {
	return counts(m.N, m.Tries, m.Step) && len(m.Position) <= longestPosition
}

func (m mistake) joined(o mistake) mistake {
	n := max(m.N, o.N)
	if cmp.Or(cmp.Compare(m.Tries, o.Tries), cmp.Compare(m.Tried, o.Tried), cmp.Compare(o.Step, m.Step), bytes.Compare(m.Position, o.Position)) < 0 {
		m = o
	}
	m.N = n
	return m
}

// Mistakes returns those in the queue, the oldest first, and how many others have been mastered.
func (p *Progress) Mistakes() (queue []Mistake, mastered int) {
	defer p.open()()
	for _, id := range p.now.Mistakes.inOrder() {
		m := p.now.Mistakes[id].value.Mistake
		if m.ID = id; m.Step < Mastered {
			queue = append(queue, m)
		}
	}
	return queue, len(p.now.Mistakes) - len(queue)
}

// AddMistake puts a position in the queue, unless its id is there or has been mastered.
func (p *Progress) AddMistake(id string, position json.RawMessage) (added bool) {
	defer p.open()()
	m := mistake{N: p.now.Mistakes.next(), Mistake: Mistake{Position: position}}
	if _, known := p.now.Mistakes[id]; known || !m.sound() {
		return false
	}
	p.now.Mistakes.put(id, m)
	p.edited()
	return true
}

// TryMistake notes a try at one that is due, and returns how it then stands. A pass moves it on to the next wait, and a failure back to the first.
func (p *Progress) TryMistake(id string, passed bool, now time.Time) Mistake {
	defer p.open()()
	e, known := p.now.Mistakes[id]
	m := e.value
	if known && m.Step < Mastered && m.Wait(now) == 0 {
		if m.Tries, m.Step, m.Tried = m.Tries+1, m.Step+1, DateOf(now); !passed {
			m.Step = 1
		}
		if m.Step == Mastered {
			m.Position = nil
		}
		p.now.Mistakes.put(id, m)
		p.edited()
	}
	m.ID = id
	return m.Mistake
}
