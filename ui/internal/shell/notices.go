package shell

import (
	"slices"
	"time"

	"linefall/audio"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/text"
	"linefall/ui/internal/widget"
)

const noticesAtOnce = 3

// Notices are lines that show for a few seconds and take no key press.
type Notices struct {
	words   *text.Words
	sound   Sound
	waiting []notice // the first few are on show
}

type notice struct {
	text  string
	until time.Duration // 0 until it is first shown
}

// Notify shows the text for a key.
func (n *Notices) Notify(key string, args ...string) {
	const mostWaiting = 12
	if n.Withdraw(key, args...); len(n.waiting) < mostWaiting {
		n.waiting = append(n.waiting, notice{text: n.words.Say(key, args...)})
	}
}

// Withdraw takes away a notice that is no longer true.
func (n *Notices) Withdraw(key string, args ...string) {
	text := n.words.Say(key, args...)
	n.waiting = slices.DeleteFunc(n.waiting, func(old notice) bool { return old.text == text })
}

// Failed reports whether there is an error, and if so tells the player why something
// was not done. The error's cause is the last argument of the key's text.
func (n *Notices) Failed(err error, key string, args ...string) bool {
	if err != nil {
		n.sound.Play(audio.CueFault)
		n.Notify(key, append(args, n.words.Cause(err))...)
	}
	return err != nil
}

func (n *Notices) shown() []notice { return n.waiting[:min(len(n.waiting), noticesAtOnce)] }

// age drops those that have had their time, and gives a longer one more time to be read.
func (n *Notices) age(now time.Duration) {
	n.waiting = slices.DeleteFunc(n.waiting, func(old notice) bool { return old.until != 0 && old.until < now })
	for i, shown := range n.shown() {
		if shown.until == 0 {
			n.waiting[i].until = now + 2*time.Second + time.Duration(min(len(shown.text), 120))*45*time.Millisecond
		}
	}
}

// draw stacks them at the foot of the screen, clear of where pieces come in.
func (n *Notices) draw(k *widget.Kit, now time.Duration) {
	const fade, padding, aboveBar = 400 * time.Millisecond, 16, 48
	style, area := widget.Body().Sized(15).Aligned(canvas.Centre), k.Margins()
	area.CutBottom(aboveBar)
	for _, shown := range n.shown() {
		opacity := min(1, float32(shown.until-now)/float32(fade))
		width := min(k.Width(shown.text, style)+1, min(area.W, 720)-2*padding)
		height := min(k.ParagraphHeight(shown.text, width, style), 4*style.LineHeight())
		box := area.CutBottom(height+20).Centred(width+2*padding, height+14)
		k.Round(box, 10, canvas.Color(0x23264cf8).Alpha(opacity))
		k.Outline(box, 10, 1, widget.Accent.Alpha(0.7*opacity))
		k.Paragraph(shown.text, box.Inset(padding, 7), style.In(widget.Ink.Alpha(opacity)))
	}
}
