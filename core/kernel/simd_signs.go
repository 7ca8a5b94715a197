//go:build wasm && goexperiment.simd

package kernel

import "simd/archsimd"

// toSignBit moves bit k of a word's lowest four to the sign bit of lane k.
var toSignBit = [4]uint32{1 << 31, 1 << 30, 1 << 29, 1 << 28}

// flipped negates the lanes of x whose bit, counted from first, is set in the word that each lane holds.
func flipped(x floats, word archsimd.Uint32x4, first uint64, spread, sign archsimd.Uint32x4) floats {
	return word.ShiftAllRight(first).Mul(spread).And(sign).Xor(x.ToBits()).BitsToFloat32()
}

func dotSigns(xs []float32, signs []uint64) float32 {
	var low, high floats
	spread, sign := archsimd.LoadUint32x4Array(&toSignBit), archsimd.BroadcastUint32x4(1<<31)
	var word archsimd.Uint32x4
	term := func(x *[4]float32, first uint64) floats {
		return flipped(archsimd.LoadFloat32x4Array(x), word, first, spread, sign)
	}
	i := 0
	for ; i+32 <= len(xs); i += 32 {
		x := block[[8][4]float32](xs, i)
		word = archsimd.BroadcastUint32x4(^uint32(*block[uint64](signs, i>>6) >> (i & 32)))
		low, high = low.Add(term(&x[0], 0).Add(term(&x[2], 8))), high.Add(term(&x[1], 4).Add(term(&x[3], 12)))
		low, high = low.Add(term(&x[4], 16).Add(term(&x[6], 24))), high.Add(term(&x[5], 20).Add(term(&x[7], 28)))
	}
	if i < len(xs) {
		x := block[[4][4]float32](xs, i)
		word = archsimd.BroadcastUint32x4(^uint32(*block[uint64](signs, i>>6) >> (i & 32)))
		low, high = low.Add(term(&x[0], 0).Add(term(&x[2], 8))), high.Add(term(&x[1], 4).Add(term(&x[3], 12)))
	}
	return total(low.Add(high))
}

func addSigns(dst []float32, factor float32, signs []uint64) {
	k, spread, sign := archsimd.BroadcastFloat32x4(factor), archsimd.LoadUint32x4Array(&toSignBit), archsimd.BroadcastUint32x4(1<<31)
	var word archsimd.Uint32x4
	add := func(x *[4]float32, first uint64) {
		flipped(k, word, first, spread, sign).Add(archsimd.LoadFloat32x4Array(x)).StoreArray(x)
	}
	i := 0
	for ; i+32 <= len(dst); i += 32 {
		x := block[[8][4]float32](dst, i)
		word = archsimd.BroadcastUint32x4(^uint32(*block[uint64](signs, i>>6) >> (i & 32)))
		add(&x[0], 0)
		add(&x[1], 4)
		add(&x[2], 8)
		add(&x[3], 12)
		add(&x[4], 16)
		add(&x[5], 20)
		add(&x[6], 24)
		add(&x[7], 28)
	}
	if i < len(dst) {
		x := block[[4][4]float32](dst, i)
		word = archsimd.BroadcastUint32x4(^uint32(*block[uint64](signs, i>>6) >> (i & 32)))
		add(&x[0], 0)
		add(&x[1], 4)
		add(&x[2], 8)
		add(&x[3], 12)
	}
}
