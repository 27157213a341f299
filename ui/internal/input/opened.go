//go:build !darwin && !js

package input

// hearOpenedFiles never delivers: here a double-clicked file comes on the command line.
func hearOpenedFiles() <-chan Drop { return nil }
