package patterns

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"strconv"
	"strings"

	"basins/core/spin"
)

// A pattern of more than 64 neurons travels as z, its size, a dot, and the base64url of its deflated
// bits. Neuron i is bit i%8 of byte i/8.
const longestSpelled = 64

// packer reuses its compressor, which takes a megabyte.
type packer struct{ compressor *flate.Writer }

// Text returns a pattern as it stands in a link.
func Text(p spin.Pattern) string { return (&packer{}).text(p) }

func (k *packer) text(p spin.Pattern) string {
	if p.N <= longestSpelled {
		return p.String()
	}
	raw := make([]byte, (p.N+7)/8)
	for i := range raw {
		raw[i] = byte(p.Words[i/8] >> (i % 8 * 8))
	}
	// None of these can fail: the level is valid, and the output is memory.
	var deflated bytes.Buffer
	if k.compressor == nil {
		k.compressor, _ = flate.NewWriter(nil, flate.BestCompression)
	}
	k.compressor.Reset(&deflated)
	_, _ = k.compressor.Write(raw)
	_ = k.compressor.Close()
	return "z" + strconv.Itoa(p.N) + "." + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

func isPacked(word string) bool {
	return len(word) > 1 && word[0] == 'z' && word[1] >= '0' && word[1] <= '9'
}

var errDamaged = errors.New("a packed pattern is incomplete or damaged: the link may have been cut off")

func unpack(word string, checkSize func(int) error) (spin.Pattern, error) {
	size, data, found := strings.Cut(word[1:], ".")
	n, err := strconv.Atoi(size)
	if err != nil || !found {
		return spin.Pattern{}, errDamaged
	}
	if err := checkSize(n); err != nil {
		return spin.Pattern{}, err
	}
	length := (n + 7) / 8
	inflated := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(data)))
	raw, err := io.ReadAll(io.LimitReader(inflated, int64(length+1)))
	if err != nil || len(raw) != length || raw[length-1]>>((n-1)%8) > 1 {
		return spin.Pattern{}, errDamaged
	}
	p := spin.New(n)
	for i, b := range raw {
		p.Words[i/8] |= uint64(b) << (i % 8 * 8)
	}
	return p, nil
}
