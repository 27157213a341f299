package protocol

// Crossing is what is left of each attack that one end of a connection has sent in a round, oldest first.
//
// Attacks that pass each other between a board and the referee would have cancelled on one screen. Each end sets
// what arrives against its own that the other had not seen, and both then take off the same lines without a further word.
type Crossing []int

// Meet returns what is left of an attack whose sender had seen so many of these.
func (c Crossing) Meet(lines, seen int) int {
	for i := seen; i < len(c); i++ {
		cancelled := min(lines, c[i])
		c[i], lines = c[i]-cancelled, lines-cancelled
	}
	return lines
}
