package learn

import (
	"slices"

	"linefall/internal/job"
	"linefall/internal/learn/drill"
	"linefall/internal/learn/trainer"
	"linefall/internal/openers"
	"linefall/internal/play"
	"linefall/ui/internal/shell"
	"linefall/ui/internal/widget"
)

// openerDrill is the series of one opener's bags.
type openerDrill struct {
	school *School
	build  *openers.Build
	dealer *trainer.Dealer
	deal   *job.Search

	done     int // drills before this one
	given    int // parts
	failures int // at the present part
}

func drillOf(school *School, build *openers.Build) shell.Request {
	return Play{Series: &openerDrill{school: school, build: build, dealer: trainer.NewDealer(build, play.NewSeed()), done: school.built(build)}}
}

func (*openerDrill) Terms() drill.Terms { return drill.Terms{} }

func (d *openerDrill) Next(c *shell.Context) (drill.Item, bool) {
	if d.deal == nil {
		d.deal = c.Jobs.Search(job.Awaited, d.dealer.Step)
	}
	switch {
	case !d.deal.Done():
		return drill.Item{}, true
	case d.given == len(d.dealer.Parts()):
		return drill.Item{}, false
	}
	d.given, d.failures = d.given+1, 0
	return drill.Item{Task: d.dealer.Parts()[d.given-1].Task}, true
}

func (d *openerDrill) Heard(_ *shell.Context, o drill.Outcome) {
	if !o.Passed {
		d.failures++
	}
}

func (d *openerDrill) Caption(c *shell.Context) Caption {
	caption := Caption{Heading: c.Name("opener.", d.build.ID), Detail: sideName(c, d.build.Mirrored), Fade: 1 - trainer.Opacity(d.done, d.failures)}
	if d.given == 0 {
		return caption
	}
	parts := d.dealer.Parts()
	switch caption.Count, caption.Guide = len(parts), &parts[d.given-1].Guide; {
	case d.given > 1:
		caption.Words = c.Say(c.Join("openers.second.", trainer.Point(d.build)))
	case caption.Fade == 1:
		caption.Words = c.Say("openers.byHeart")
	default:
		caption.Words = c.Either(d.build.SpinLines() > 0, "openers.firstSpin", "openers.first")
	}
	return caption
}

func (d *openerDrill) End(c *shell.Context, results []drill.Outcome) shell.Request {
	text := c.Say("openers.notCounted")
	if trainer.Counts(results) {
		d.school.Progress.AddBuilt(trainer.ID(d.build))
		text = c.Either(d.school.built(d.build) == trainer.Mastered, "openers.faded", "openers.fading")
	}
	all := openers.All()
	i := slices.Index(all, d.build)
	choice := func(label string, build *openers.Build) Choice {
		return Choice{Label: label, Do: func(*shell.Context) shell.Request { return shell.Instead(drillOf(d.school, build)) }}
	}
	next := choice(c.Say("openers.next"), all[(i+2)%len(all)])
	next.Detail = c.Name("opener.", all[(i+2)%len(all)].ID)
	summary := &Summary{
		Heading: sideName(c, d.build.Mirrored), Title: c.Name("opener.", d.build.ID), Text: text,
		Readings: []widget.Reading{{Name: c.Say("openers.built"), Value: c.Number(d.school.Progress.Built(trainer.ID(d.build)))}},
		Choices:  []Choice{choice(c.Say("openers.again"), d.build), choice(c.Say("openers.otherSide"), all[i^1]), next},
	}
	return summary.Open()
}
