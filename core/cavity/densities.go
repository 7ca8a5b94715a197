package cavity

import "math"

// Densities is the predicted distribution of one branch's fields.
type Densities struct {
	// Cavity and Aligning are densities at the points Field, which are evenly spaced.
	Field, Cavity, Aligning []float64
	// AtKappa is the share of aligning fields that are exactly κ. Aligning leaves them out.
	AtKappa float64
}

// Fields returns the distributions. In a smooth theory the cavity field is a unit Gaussian. In a rough
// one it is eq. 4, averaged over the global minimum's field.
func (t Theory) Fields() Densities {
	const spacing, reach = 0.1, 6.5
	var d Densities
	// κ falls midway between two points, since the aligning density jumps there.
	for field := t.Kappa - spacing*(math.Floor((t.Kappa+reach)/spacing)+0.5); field < max(reach, t.Kappa+1); field += spacing {
		d.Field = append(d.Field, field)
	}
	leftOut, kept := t.split(d.Field, spacing)
	for k, field := range d.Field {
		d.Cavity, d.Aligning = append(d.Cavity, leftOut[k]+kept[k]), append(d.Aligning, leftOut[k]+kept[k])
		if field < t.Kappa {
			d.Aligning[k], d.AtKappa = leftOut[k], d.AtKappa+spacing*kept[k]
		}
	}
	return d
}

// split returns the density of a cavity field with its branch left out, and with it kept.
func (t Theory) split(fields []float64, spacing float64) (leftOut, kept []float64) {
	leftOut, kept = make([]float64, len(fields)), make([]float64, len(fields))
	if t.W == 0 {
		for k, field := range fields {
			if t.K > 1 {
				leftOut[k] = gaussian(field) * tail(field) * tail(field)
			}
			kept[k] = gaussian(field) - leftOut[k]
		}
		return leftOut, kept
	}
	v := valley{t.Kappa, t.Q0, t.W, fine}
	partition, density, above := v.partitions(), v.tabulate(fields, v.density), v.tabulate(fields, v.above)
	own := make([]float64, len(fields))
	for b, wb := range v.weights {
		for c, wc := range v.weights {
			clear(own)
			for a, wa := range v.weights {
				weight := wa * wb * wc / partition(a, b, c)
				for k, p := range density.RawRowView(a) {
					own[k] += weight * p
				}
			}
			// below is the weight of one of the other two branches' being the lowest, and under this field.
			var below float64
			for k, field := range fields {
				rise, shortfall := spacing*(density.At(b, k)*above.At(c, k)+density.At(c, k)*above.At(b, k)), max(0, t.Kappa-field)
				leftOut[k] += own[k] * above.At(b, k) * above.At(c, k)
				kept[k] += own[k] * (below + rise/2) * math.Exp(-t.W*shortfall*shortfall/2)
				below += rise
			}
		}
	}
	return leftOut, kept
}
