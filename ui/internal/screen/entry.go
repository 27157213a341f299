package screen

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"linefall/internal/job"
	"linefall/internal/platform"
	"linefall/ui/internal/canvas"
	"linefall/ui/internal/input"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// Entry asks for one line of text. It can be typed, pasted, or picked letter by letter with a gamepad or a finger.
type Entry struct {
	Title   string
	Text    string // to begin with; typing replaces it
	Longest int    // in characters
	// Then is given the line without spaces at its ends. It returns the way on, which is nil to keep the entry open.
	Then func(text string) shell.Request
}

// AskText opens an entry over the present screen.
func AskText(e Entry) shell.Request { return shell.Open(&entry{Entry: e, selected: true}) }

type entry struct {
	shell.Base
	Entry
	selected bool // the text is still the one that it began with
	capitals bool // on the picked letters
	done     bool
	openedAt time.Duration
	eraseAt  time.Duration // when a held Backspace next repeats
}

func (e *entry) Opened(c *shell.Context) {
	e.openedAt, e.capitals = c.Now, true
	c.Focus.Set(keysInARow) // the first letter
}

// add takes what is visible of a text, as far as there is room.
func (e *entry) add(text string) {
	for _, r := range text {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if !unicode.IsGraphic(r) || r == utf8.RuneError || r == ' ' && (e.selected || e.Text == "" || strings.HasSuffix(e.Text, " ")) {
			continue
		}
		if e.selected {
			e.Text, e.selected = "", false
		}
		if utf8.RuneCountInString(e.Text) >= e.Longest {
			return
		}
		e.Text += string(r)
	}
}

func (e *entry) erase() {
	_, size := utf8.DecodeLastRuneInString(e.Text)
	if e.selected {
		size = len(e.Text)
	}
	e.Text, e.selected = e.Text[:len(e.Text)-size], false
}

func (e *entry) Intercept(c *shell.Context, event input.Event) (shell.Request, bool) {
	const firstRepeat = 400 * time.Millisecond
	switch {
	case event.Type == input.Character:
		if c.Now > e.openedAt { // or it is from the key that opened the entry
			e.add(string(event.Rune))
		}
		return nil, true
	case event.Type != input.Key || !event.Down || event.Key == ebiten.KeyEscape || event.Key == ebiten.KeyF2 || c.Held.Command():
		return nil, false
	case event.Key == ebiten.KeyBackspace || event.Key == ebiten.KeyDelete:
		e.erase()
		e.eraseAt = c.Now + firstRepeat
	case event.Key == ebiten.KeyEnter || event.Key == ebiten.KeyNumpadEnter:
		e.done = true // but the frame's characters come after its keys
	case widget.CommandOf(event) == widget.Right || event.Key == ebiten.KeyEnd:
		e.selected = false
	}
	return nil, true
}

func (e *entry) Tick(c *shell.Context) shell.Request {
	const repeat = 45 * time.Millisecond
	if c.Held.Keys[ebiten.KeyBackspace] && e.eraseAt > 0 && c.Now >= e.eraseAt {
		e.erase()
		e.eraseAt = c.Now + repeat
	}
	return nil
}

func (e *entry) View(c *shell.Context) shell.Request {
	const line, button = 60, 48
	picking, height := c.Device != widget.Keyboard, float32(250)
	if picking {
		height = 480
	}
	bar := c.Page(e.Title, "", 620, height)
	if picking {
		bar.Accept(c.Say("key.choose"))
	} else {
		bar.Accept(c.Say("entry.done"))
	}
	if c.Device == widget.Gamepad && bar.Key(widget.Key(ebiten.KeyBackspace, input.X), c.Say("entry.erase")) {
		e.erase()
	}
	if c.Device != widget.Gamepad && bar.Key(widget.WithCtrl(ebiten.KeyV), c.Say("entry.paste")) {
		job.Go(c.Jobs, platform.ReadClipboard, func(text string, err error) {
			if !c.Failed(err, "entry.cannotPaste") {
				e.add(text)
			}
		})
	}
	if platform.Browser && bar.Key(widget.Key(ebiten.KeyF2, input.NoButton), c.Say("entry.system")) {
		e.askSystem()
	}
	if bar.Back(c.Say("keys.cancel")) {
		return shell.Back()
	}
	area := bar.Rest()
	e.drawLine(c, area.CutTop(line))
	area.CutTop(widget.Gap)
	if picking {
		e.viewKeys(c, area.CutTop(min(area.H, 290)))
	} else if c.Action(area.CutTop(button), c.Say("entry.done"), true) || c.Take(widget.Accept) {
		e.done = true
	}
	if !e.done {
		return nil
	}
	e.done = false
	return e.Then(strings.TrimSpace(e.Text))
}

// askSystem is the way to other scripts in a browser, which gives a canvas neither an input method nor a phone's keyboard.
func (e *entry) askSystem() {
	if text, ok := platform.Prompt(e.Title, e.Text); ok {
		e.Text, e.selected = "", false
		e.add(text)
	}
}

func (e *entry) drawLine(c *shell.Context, r canvas.Rect) {
	c.Round(r, widget.Radius, widget.Glass)
	c.Outline(r, widget.Radius, 2, c.Accent)
	inner, style := r.Inset(16, 14), widget.Strong(22)
	count := c.Join(c.Number(utf8.RuneCountInString(e.Text)), " / ", c.Number(e.Longest))
	c.Text(count, inner.CutRight(70), widget.Small().Aligned(canvas.Right))
	shown := e.Text
	for c.Width(shown, style) > inner.W { // the end is where the typing goes on
		_, size := utf8.DecodeRuneInString(shown)
		shown = shown[size:]
	}
	text := inner.CutLeft(c.Width(shown, style))
	if e.selected && shown != "" {
		c.Round(text.Inset(-3, 0), 4, c.Accent.Alpha(0.35))
	} else {
		c.Fill(canvas.Rect{X: text.Right() + 2, Y: text.Y, W: 2, H: text.H}, c.Accent)
	}
	c.Text(shown, text, style)
}

const (
	keysInARow  = 10
	smallKeys   = "1234567890qwertyuiopasdfghjkl-zxcvbnm.:/"
	capitalKeys = "1234567890QWERTYUIOPASDFGHJKL-ZXCVBNM.:/"
)

// viewKeys is a keyboard for those who have none. A capital comes first, and then small letters.
func (e *entry) viewKeys(c *shell.Context, area canvas.Rect) {
	const rows, gap = len(smallKeys)/keysInARow + 1, 4
	keys := smallKeys
	if e.capitals {
		keys = capitalKeys
	}
	for i := range len(keys) {
		place := area.Row(i/keysInARow, rows, gap).Column(i%keysInARow, keysInARow, gap)
		if c.Button(place, "") {
			e.add(keys[i : i+1])
			e.capitals = false
		}
		style := widget.Strong(18).Aligned(canvas.Centre)
		if c.Focus.Index == i {
			style.Color = widget.Dark
		}
		c.Text(keys[i:i+1], place, style)
	}
	last := area.Row(rows-1, rows, gap)
	if c.Button(last.Column(0, 4, gap), "Aa") {
		e.capitals = !e.capitals
	}
	if c.Button(last.Column(1, 4, gap), c.Say("entry.space")) {
		e.add(" ")
	}
	if c.Button(last.Column(2, 4, gap), c.Say("entry.erase")) {
		e.erase()
	}
	e.done = c.Button(last.Column(3, 4, gap), c.Say("entry.done")) || e.done
}
