package scene

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// LineHeight is the distance between lines of labels.
const LineHeight = 14.0

// TextWidth estimates the width of a label, a little generously, since the font is the reader's.
func TextWidth(text string) float64 { return 0.53 * FontSize * float64(utf8.RuneCountInString(text)) }

// Count writes a whole number with commas between its thousands.
func Count(n int) string {
	if n < 0 {
		return "−" + Count(-n)
	}
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Counted writes a number with its noun, which takes an s unless the number is 1.
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

var typeset = strings.NewReplacer("e-0", "e−", "e+0", "e", "e+", "e", "-", "−")

// Number writes a value to three significant digits, or to the nearest whole number if that is more.
func Number(v float64) string {
	if size := math.Abs(v); size == 0 || size >= 100 && size < 1e9 {
		return Count(int(math.Round(v)))
	}
	return typeset.Replace(strconv.FormatFloat(v, 'g', 3, 64))
}

// Signed is Number with a plus sign before a positive value.
func Signed(v float64) string {
	if v > 0 {
		return "+" + Number(v)
	}
	return Number(v)
}

// Fixed writes a value to a number of decimal places, so that a sum can be checked by eye.
func Fixed(v float64, places int) string {
	if math.Abs(v) < 0.5*math.Pow10(-places) {
		v = 0
	}
	return typeset.Replace(strconv.FormatFloat(v, 'f', places, 64))
}

// Percent writes a share of 1 as a percentage.
func Percent(share float64) string { return Number(100*share) + "%" }

// Short is Number with k, M and G for large values, as on an axis.
func Short(v float64) string {
	switch size := math.Abs(v); {
	case size < 1e3 || size >= 1e12:
		return Number(v)
	case size < 1e6:
		return Number(v/1e3) + "k"
	case size < 1e9:
		return Number(v/1e6) + "M"
	default:
		return Number(v/1e9) + "G"
	}
}
