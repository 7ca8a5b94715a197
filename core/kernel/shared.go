package kernel

// A byte can count the differing bits of this many planes without overflow.
const planesPerByte = 31

// finishRow adds a row's dot product to its sum, without the diagonal weight, which it clears.
func finishRow(diagonal, sum *float32, probe, dot float32) {
	*sum += dot - float32(*diagonal*probe)
	*diagonal = 0
}

// walshScalar does two stages a pass, after one alone if their number is odd.
func walshScalar[T int32 | float64](x []T) {
	const evenPowers = 0x55555555
	h := 1
	if len(x)&evenPowers == 0 {
		for i := 0; i+1 < len(x); i += 2 {
			x[i], x[i+1] = x[i]+x[i+1], x[i]-x[i+1]
		}
		h = 2
	}
	for ; h < len(x); h *= 4 {
		for base := 0; base < len(x); base += 4 * h {
			for i := base; i < base+h; i++ {
				a, b, c, d := x[i], x[i+h], x[i+2*h], x[i+3*h]
				a, b, c, d = a+b, a-b, c+d, c-d
				x[i], x[i+h], x[i+2*h], x[i+3*h] = a+c, b+d, a-c, b-d
			}
		}
	}
}
