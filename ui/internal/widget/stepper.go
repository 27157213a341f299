package widget

import "linefall/ui/internal/canvas"

// Stepper is a [Kit.Choice] whose value needs no label, and so has the whole row.
func (k *Kit) Stepper(r canvas.Rect, value string) int {
	return k.betweenArrows(r, r.Inset(rowPadding, 0), value, k.Row(r))
}
