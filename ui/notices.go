package ui

import (
	"errors"
	"slices"
	"time"

	"linefall/audio"
	"linefall/internal/cpu"
	"linefall/internal/fumen"
	"linefall/internal/picture"
	"linefall/internal/platform"
	"linefall/internal/replay"
	"linefall/internal/store"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/widget"
)

// notice is a line that shows for a few seconds and takes no key press.
type notice struct {
	text  string
	until time.Duration // 0 until it is first shown
}

const noticesAtOnce = 3

func (a *app) notify(key string, args ...string) {
	const mostWaiting = 12
	text := a.table.Format(key, args...)
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool {
		// Of two opposite states, only the newer is true.
		return n.text == text || n.text == a.say("notice.muted") || n.text == a.say("notice.unmuted")
	})
	if len(a.notices) < mostWaiting {
		a.notices = append(a.notices, notice{text: text})
	}
}

// refuse tells why something was not done. The cause is the last argument of the key's text.
func (a *app) refuse(err error, key string, args ...string) {
	a.sound.Play(audio.CueFault)
	a.notify(key, append(args, a.cause(err))...)
}

var causes = []struct {
	err error
	key string
}{
	{input.ErrFileTooLarge, "cause.fileTooLarge"}, {input.ErrFolder, "cause.folder"}, {errUnknownFile, "cause.unknownFile"},
	{picture.ErrDamaged, "cause.pictureDamaged"}, {picture.ErrTooManyPixels, "cause.tooManyPixels"},
	{audio.ErrEmpty, "cause.empty"}, {audio.ErrTooLong, "cause.musicTooLong"},
	{audio.ErrTruncated, "cause.cutShort"}, {audio.ErrDamaged, "cause.musicDamaged"},
	{audio.ErrOpus, "cause.opus"}, {audio.ErrFLAC, "cause.flac"}, {audio.ErrAAC, "cause.aac"},
	{replay.ErrNotReplay, "cause.notReplay"}, {replay.ErrDamaged, "cause.replayDamaged"}, {replay.ErrNewer, "cause.replayNewer"},
	{replay.ErrTooBig, "cause.replayTooBig"}, {replay.ErrTooLong, "cause.replayTooLong"}, {replay.ErrMismatch, "cause.replayMismatch"},
	{fumen.ErrNotFumen, "cause.notFumen"}, {fumen.ErrShortLink, "cause.shortLink"}, {fumen.ErrTooLong, "cause.fumenTooLong"},
	{fumen.ErrNoPages, "cause.noPages"}, {fumen.ErrVersion, "cause.fumenVersion"}, {fumen.ErrWidth, "cause.fumenWidth"},
	{fumen.ErrCharacter, "cause.fumenCharacter"}, {fumen.ErrCutShort, "cause.cutShort"},
	{fumen.ErrField, "cause.fumenField"}, {fumen.ErrPiece, "cause.fumenPiece"},
	{cpu.ErrMissing, "cause.botMissing"}, {cpu.ErrHung, "cause.botHung"}, {cpu.ErrExited, "cause.botExited"},
	{cpu.ErrIllegal, "cause.botIllegal"}, {cpu.ErrUnsupported, "cause.botUnsupported"},
}

// cause puts an error in the player's language, where it is one that we know.
func (a *app) cause(err error) string {
	for _, known := range causes {
		if errors.Is(err, known.err) {
			return a.say(known.key)
		}
	}
	switch {
	case !errors.Is(err, platform.ErrNoClipboard):
		return err.Error()
	case platform.Browser:
		return a.say("cause.noPageClipboard")
	}
	return a.say("cause.noClipboard")
}

func (a *app) collectNotices() {
	for _, n := range a.store.Notices() {
		switch {
		case n.Kind == store.CannotSave:
			a.notify("notice.cannotSave", n.Err.Error())
		case n.Kind == store.BadValue:
			a.notify("notice.badValue", n.Name)
		case n.Kind == store.Newer:
			a.notify("notice.newer", n.Name)
		case n.KeptAs != "":
			a.notify("notice.keptAs", n.Name, n.KeptAs)
		default:
			a.notify("notice.unreadable", n.Name)
		}
	}
	if !a.toldOfSilent && a.sound.Unavailable() {
		a.toldOfSilent = true
		a.notify("notice.noSound")
	}
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.until != 0 && n.until < a.now })
	for i := range min(len(a.notices), noticesAtOnce) {
		if n := &a.notices[i]; n.until == 0 {
			n.until = a.now + 2*time.Second + time.Duration(min(len(n.text), 120))*45*time.Millisecond
		}
	}
}

// drawNotices stacks them at the foot of the screen, clear of where pieces come in.
func (a *app) drawNotices() {
	const fade, padding, aboveBar = 400 * time.Millisecond, 16, 48
	style, area := widget.Body().Sized(15).Aligned(canvas.Centre), a.margins()
	area.CutBottom(aboveBar)
	for _, n := range a.notices[:min(len(a.notices), noticesAtOnce)] {
		opacity := min(1, float32(n.until-a.now)/float32(fade))
		width := min(a.Width(n.text, style)+1, min(area.W, 720)-2*padding)
		height := min(a.ParagraphHeight(n.text, width, style), 4*style.LineHeight())
		box := area.CutBottom(height+20).Centred(width+2*padding, height+14)
		a.Round(box, 10, canvas.Color(0x23264cf8).Alpha(opacity))
		a.Outline(box, 10, 1, widget.Accent.Alpha(0.7*opacity))
		a.Paragraph(n.text, box.Inset(padding, 7), style.In(widget.Ink.Alpha(opacity)))
	}
}
