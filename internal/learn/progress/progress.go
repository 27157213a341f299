// Package progress is what the player has done in Learn: tasks, puzzles, days, openers, mistakes and graded games.
//
// Changes show at once and are stored in the background. Any two records of progress can be joined, in any order
// and any number of times, which is how running copies and backups lose nothing. docs/formats.md describes the file.
package progress

import (
	"sync"

	"github.com/tidwall/gjson"

	"linefall/internal/store"
)

// Progress is the player's. Any goroutine may use it.
type Progress struct {
	keeper  *store.Store
	loading sync.Once

	mu      sync.Mutex
	now     sheet
	built   map[string]int // openers that are not yet stored, to be added to what other copies have counted
	edits   int
	saved   int    // the edits that are stored
	changes int    // by this copy or another
	seen    []byte // the file as it was last read or written
	peeked  *Intro
	rated   *rated // nil until asked for after a change
	streak  struct {
		key streakKey
		Streak
	}
}

// New reads nothing until the progress is first used. With no store it lives in memory.
func New(keeper *store.Store) *Progress {
	p := &Progress{keeper: keeper, built: map[string]int{}}
	if keeper != nil {
		keeper.KeepProgress(file{p})
	}
	return p
}

// Load reads the file now, if nothing has yet. It may block.
func (p *Progress) Load() {
	if p.keeper != nil {
		p.loading.Do(p.keeper.LoadProgress)
	}
}

// Changes grows whenever anything changes, here or in another copy, so that what is worked out from the progress can be kept till then.
func (p *Progress) Changes() int {
	defer p.open()()
	return p.changes
}

// open locks the loaded progress.
func (p *Progress) open() (done func()) {
	p.Load()
	p.mu.Lock()
	return p.mu.Unlock
}

// edited needs the mutex.
func (p *Progress) edited() {
	p.edits, p.changes = p.edits+1, p.changes+1
	if p.now.trim(); p.keeper != nil {
		p.keeper.SaveProgress()
	}
}

// Intro is how far the player has been led to the first lesson.
type Intro int

// The stages.
const (
	NotOffered Intro = iota
	Offered
	Begun
)

// Intro is for the title. It alone does not load the progress, but looks once at one key of the file.
func (p *Progress) Intro() Intro {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.peeked == nil {
		p.peeked = new(NotOffered)
		if p.keeper != nil {
			*p.peeked = Intro(gjson.GetBytes(p.keeper.PeekProgress(), "intro").Int())
		}
	}
	return min(max(*p.peeked, p.now.Intro), Begun)
}

// Introduce moves the intro on to a stage, and never back.
func (p *Progress) Introduce(stage Intro) {
	defer p.open()()
	if stage > p.now.Intro {
		p.now.Intro = stage
		p.edited()
	}
}

// Stars returns the best that a lesson's task was passed with, or 0.
func (p *Progress) Stars(task string) int {
	defer p.open()()
	return p.now.Tasks[task]
}

// Pass notes how well a lesson's task was passed, from 1 up, and reports whether that is the best so far.
func (p *Progress) Pass(task string, stars int) (best bool) {
	defer p.open()()
	if best = stars > p.now.Tasks[task]; best {
		p.now.Tasks.raise(task, stars)
		p.now.Intro = max(p.now.Intro, Begun)
		p.edited()
	}
	return best
}

// RushBest returns the most puzzles solved in a rush.
func (p *Progress) RushBest() int {
	defer p.open()()
	return p.now.RushBest
}

// EndRush notes a rush's score, and reports whether it is the best so far.
func (p *Progress) EndRush(solved int) (best bool) {
	defer p.open()()
	if best = solved > p.now.RushBest; best {
		p.now.RushBest = solved
		p.edited()
	}
	return best
}

// Built returns how often an opener's build, named by its id, has succeeded.
func (p *Progress) Built(build string) int {
	defer p.open()()
	return p.now.Openers[build] + p.built[build]
}

// AddBuilt counts one more success.
func (p *Progress) AddBuilt(build string) {
	defer p.open()()
	p.built[build]++
	p.edited()
}
