package shell

import (
	"slices"
	"time"

	"linefall/audio"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/text"
	"linefall/ui/internal/widget"
)

// Notices are lines that show for a few seconds, one at a time, and take no key press.
// They lie in the area that each screen leaves for them.
type Notices struct {
	words   *text.Words
	sound   Sound
	waiting []notice // the newest is last, and is the one on show
	now     time.Duration
}

type notice struct {
	text  string
	shown time.Duration // for how long so far
}

// length gives a longer one more time to be read.
func (n notice) length() time.Duration {
	return 2*time.Second + time.Duration(min(len(n.text), 240))*45*time.Millisecond
}

// Notify shows the text for a key.
func (n *Notices) Notify(key string, args ...string) {
	const mostWaiting = 12
	n.Withdraw(key, args...)
	// One that has been read need not come back.
	n.waiting = slices.DeleteFunc(n.waiting, func(old notice) bool { return old.shown > old.length()/2 })
	n.waiting = append(n.waiting[max(0, len(n.waiting)+1-mostWaiting):], notice{text: n.words.Say(key, args...)})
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

// age does not count a stall, in which nothing could be read.
func (n *Notices) age(now time.Duration) {
	passed := min(now-n.now, longestStall)
	if n.now = now; len(n.waiting) == 0 {
		return
	}
	top := &n.waiting[len(n.waiting)-1]
	if top.shown += passed; top.shown > top.length() {
		n.waiting = n.waiting[:len(n.waiting)-1]
	}
}

// draw shows a text that is too long for the area a few lines at a time.
func (n *Notices) draw(k *widget.Kit) {
	const fade, padding, widest = 400 * time.Millisecond, 12, 760
	if len(n.waiting) == 0 {
		return
	}
	top, area := n.waiting[len(n.waiting)-1], k.NoticeArea
	opacity, room := min(1, float32(top.length()-top.shown)/float32(fade)), min(area.W, widest)-2*padding
	style := widget.Body().Sized(15).In(widget.Ink.Alpha(opacity)).Aligned(canvas.Centre)
	if k.Width(top.text, style) > room {
		style.Size = 13
	}
	width := min(k.Width(top.text, style)+1, room)
	lines := int(k.ParagraphHeight(top.text, width, style)/style.LineHeight() + 0.5)
	atOnce := max(1, min(lines, int(area.H/style.LineHeight())))
	parts := (lines + atOnce - 1) / atOnce
	first := min(parts-1, int(top.shown*time.Duration(parts)/top.length())) * atOnce

	height := float32(atOnce) * style.LineHeight()
	box := area.Centred(width+2*padding, height+14)
	k.Round(box, 10, canvas.Color(0x23264cff).Alpha(opacity))
	k.Outline(box, 10, 1, k.Accent.Alpha(0.7*opacity))
	inner := box.Centred(width, height)
	k.Clip(inner)
	k.Paragraph(top.text, canvas.Rect{X: inner.X, Y: inner.Y - float32(first)*style.LineHeight(), W: width, H: float32(lines) * style.LineHeight()}, style)
	k.Clip(k.Bounds())
}
