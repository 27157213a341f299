package bot

// Style is what the bot plays for. Burying a cell of a tidy stack costs a few
// thousand in all of them; where the network judges, a line sent is worth [Line].
type Style uint8

// The styles.
const (
	Attack Style = iota // versus: send lines and survive
	Score               // a tidy stack; quads and spins are welcome
	Clean               // a tidy stack; any clear is fine
	Dig                 // get down through garbage
)

// String returns the style's name in lower case.
func (s Style) String() string { return [...]string{"attack", "score", "clean", "dig"}[s] }

// Evaluate judges a position's board without searching. Higher is better; only
// differences between positions of one rule set mean anything.
func Evaluate(p *Position, style Style) int { return style.Evaluator(p).Evaluate(p) }

// Evaluator returns what the style judges a position by.
func (s Style) Evaluator(p *Position) Evaluator {
	if s == Attack && p.Rules.HasSpins() && !p.Rules.HasWell() && p.Reach != NoTucks {
		return trained().Evaluator()
	}
	return s.Weights(p.Rules).Evaluator()
}
