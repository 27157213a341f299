package text

import (
	"strconv"
	"time"

	"linefall/game"
)

// Number spells a whole number, with its thousands marked.
func (w *Words) Number(n int) string {
	var buffer [20]byte
	made, digits := w.scratch, strconv.AppendInt(buffer[:0], int64(n), 10)
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 && digits[i-1] != '-' {
			made = append(made, ',')
		}
		made = append(made, digit)
	}
	return w.finish(made)
}

// Percent spells a whole percentage.
func (w *Words) Percent(n int) string { return w.Join(w.Number(n), "%") }

// Ratio spells a quotient to two places, and a dash where there is nothing to divide by.
func (w *Words) Ratio(over, under float64) string {
	if under <= 0 {
		return "–"
	}
	return w.finish(strconv.AppendFloat(w.scratch, over/under, 'f', 2, 64))
}

// Seconds spells a time as a number of seconds.
func (w *Words) Seconds(t game.Time) string { return w.Ratio(float64(t), float64(game.Second)) }

// PerSecond spells how often something happened in a time.
func (w *Words) PerSecond(count int, t game.Time) string {
	return w.Ratio(float64(count), float64(t)/float64(game.Second))
}

// PerMinute is [Words.PerSecond] for a minute, to one place.
func (w *Words) PerMinute(count int, t game.Time) string {
	if t <= 0 {
		return "–"
	}
	return w.finish(strconv.AppendFloat(w.scratch, 60*float64(count)*float64(game.Second)/float64(t), 'f', 1, 64))
}

// Clock spells a time as 2:41 or 1:02:41, with up to three decimals.
func (w *Words) Clock(t game.Time, decimals int) string {
	made, ms := w.scratch, int64(max(0, t)/game.Millisecond)
	hours, minutes, seconds := ms/3600000, ms/60000%60, ms/1000%60
	if hours > 0 {
		made = append(strconv.AppendInt(made, hours, 10), ':', byte('0'+minutes/10), byte('0'+minutes%10))
	} else {
		made = strconv.AppendInt(made, minutes, 10)
	}
	made = append(made, ':', byte('0'+seconds/10), byte('0'+seconds%10))
	if fraction := [4]byte{'.', byte('0' + ms/100%10), byte('0' + ms/10%10), byte('0' + ms%10)}; decimals > 0 {
		made = append(made, fraction[:decimals+1]...)
	}
	return w.finish(made)
}

// Date spells a moment to the minute, in local time. It is empty for an unknown one.
func (w *Words) Date(t time.Time) string { return w.moment(t, "2006-01-02 15:04") }

// Day is [Words.Date] without the time of day.
func (w *Words) Day(t time.Time) string { return w.moment(t, time.DateOnly) }

func (w *Words) moment(t time.Time, layout string) string {
	if t.IsZero() {
		return ""
	}
	return w.finish(t.Local().AppendFormat(w.scratch, layout))
}

// Rounds spells the rounds that each side has won.
func (w *Words) Rounds(wins [2]int) string {
	return w.Join(w.Number(wins[0]), " – ", w.Number(wins[1]))
}
