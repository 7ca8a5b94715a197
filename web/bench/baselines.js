// Tuned typed-array JavaScript versions of the engine's computations, with the same algorithms:
// packed bits, kept-up fields, bit-sliced counts, and Storkey's rule in n² operations a pattern.
// Each takes n and two inputs of n bytes a row, and returns a contender as scripts/bench does.

function fingerprint(values) {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += Math.max(values[i], -values[i] / 2) * (1 + (i % 7));
  return sum;
}

function popcount(word) {
  let x = (word - ((word >>> 1) & 0x55555555)) | 0;
  x = (x & 0x33333333) + ((x >>> 2) & 0x33333333);
  return Math.imul((x + (x >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function popcountOfTwo(first, second) {
  const a = (first - ((first >>> 1) & 0x55555555)) | 0;
  const b = (second - ((second >>> 1) & 0x55555555)) | 0;
  const x = ((a & 0x33333333) + ((a >>> 2) & 0x33333333) + (b & 0x33333333) + ((b >>> 2) & 0x33333333)) | 0;
  return Math.imul((x & 0x0f0f0f0f) + ((x >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

function pack(n, rows) {
  const size = (n + 31) >> 5;
  const words = new Int32Array((rows.length / n) * size);
  for (let at = 0; at < rows.length; at++) {
    const i = at % n;
    words[((at - i) / n) * size + (i >> 5)] |= rows[at] << (i & 31);
  }
  return words;
}

// Radix 4 on Float64Array beat radix 8, Float32Array and Int32Array. A constant array lets V8 fold its address.
const walshValues = new Float64Array(2 ** 22);

function twoStages(from, to, h) {
  const x = walshValues;
  for (let base = from; base < to; base += 4 * h) {
    for (let i = base, end = base + h; i < end; i++) {
      const a = x[i];
      const b = x[i + h];
      const c = x[i + 2 * h];
      const d = x[i + 3 * h];
      const p = a + b;
      const q = a - b;
      const r = c + d;
      const s = c - d;
      x[i] = p + r;
      x[i + h] = q + s;
      x[i + 2 * h] = p - r;
      x[i + 3 * h] = q - s;
    }
  }
}

function walsh(_n, values) {
  const x = walshValues.subarray(0, values.length);
  const block = 4096;
  return {
    reset: () => x.set(values),
    run() {
      for (let from = 0; from < x.length; from += block) {
        for (let h = 1; h < block; h *= 4) twoStages(from, from + block, h);
      }
      for (let h = block; h < x.length; h *= 4) twoStages(0, x.length, h);
    },
    result: () => fingerprint(x),
  };
}

const block32 = new Int32Array(32);

// Writes, for each neuron, `length` words with one bit a pattern.
function slice(n, words, first, count, columns, length) {
  const size = (n + 31) >> 5;
  const a = block32;
  for (let b = 0; b < length; b++) {
    const rows = Math.min(32, count - 32 * b);
    for (let w = 0; w < size; w++) {
      a.fill(0, rows);
      for (let r = 0; r < rows; r++) a[r] = words[(first + 32 * b + r) * size + w];
      for (let j = 16, mask = 0xffff; j; j >>= 1, mask ^= mask << j) {
        for (let k = 0; k < 32; k = (k + j + 1) & ~j) {
          const t = ((a[k] >>> j) ^ a[k + j]) & mask;
          a[k] ^= t << j;
          a[k + j] ^= t;
        }
      }
      for (let r = 0, end = Math.min(32, n - 32 * w); r < end; r++) columns[(32 * w + r) * length + b] = a[r];
    }
  }
}

// Carry-save adders let one population count serve four words.
function differing(columns, a, b, length) {
  let ones = 0;
  let twos = 0;
  let fours = 0;
  let k = 0;
  for (; k + 4 <= length; k += 4) {
    const p = columns[a + k] ^ columns[b + k];
    const q = columns[a + k + 1] ^ columns[b + k + 1];
    const r = columns[a + k + 2] ^ columns[b + k + 2];
    const s = columns[a + k + 3] ^ columns[b + k + 3];
    const first = (ones & p) | ((ones ^ p) & q);
    ones ^= p ^ q;
    const second = (ones & r) | ((ones ^ r) & s);
    ones ^= r ^ s;
    fours += popcount((twos & first) | ((twos ^ first) & second));
    twos ^= first ^ second;
  }
  let count = k ? 4 * fours + 2 * popcount(twos) + popcount(ones) : 0;
  for (; k < length; k++) count += popcount(columns[a + k] ^ columns[b + k]);
  return count;
}

function hebbWeights(n, words, count) {
  const length = (count + 31) >> 5;
  const columns = new Int32Array(n * length);
  slice(n, words, 0, count, columns, length);
  const w = new Int32Array(n * n);
  for (let i = 0; i < n; i++) {
    const row = i * n;
    w.fill(count, row, row + n);
    let k = 0;
    for (; k + 2 <= length; k += 2) {
      const low = columns[i * length + k];
      const high = columns[i * length + k + 1];
      for (let j = 0, at = k; j < n; j++, at += length) {
        w[row + j] -= 2 * popcountOfTwo(low ^ columns[at], high ^ columns[at + 1]);
      }
    }
    if (k < length) {
      const own = columns[i * length + k];
      for (let j = 0, at = k; j < n; j++, at += length) w[row + j] -= 2 * popcount(own ^ columns[at]);
    }
    w[row + i] = 0;
  }
  return w;
}

function training(train) {
  return (n, rows) => {
    const words = pack(n, rows);
    let w;
    return { reset() {}, run: () => (w = train(n, words, rows.length / n)), result: () => fingerprint(w) };
  };
}

// Works on the upper triangle, and applies each update in the pass that finds the next fields.
function storkeyWeights(n, words, count, beta = 1, strengths = new Float64Array(count).fill(1)) {
  const size = (n + 31) >> 5;
  const w = new Float64Array(n * n);
  const a = new Float64Array(n);
  const h = new Float64Array(n);
  let u = new Float64Array(n);
  let next = new Float64Array(n);
  let keep = 1;
  for (let k = 0; k <= count; k++) {
    if (k < count) for (let i = 0; i < n; i++) next[i] = 2 * ((words[k * size + (i >> 5)] >>> i) & 1) - 1;
    storkeyPass(n, w, keep, u, a, next, h);
    if (k === count) break;
    [u, next] = [next, u];
    const rate = strengths[k] / n;
    keep = 1 + 2 * beta * rate;
    for (let i = 0; i < n; i++) a[i] = rate * (0.5 * u[i] - beta * h[i]);
  }
  return mirror(n, w);
}

function mirror(n, w) {
  for (let left = 0; left < n; left += 16) {
    for (let i = 0; i < n; i++) {
      for (let j = Math.max(left, i + 1), end = Math.min(n, left + 16); j < end; j++) w[j * n + i] = w[i * n + j];
    }
  }
  return w;
}

function storkeyPass(n, w, keep, u, a, next, h) {
  h.fill(0);
  for (let i = 0; i + 1 < n; i += 2) {
    const row0 = i * n;
    const row1 = row0 + n;
    const [u0, u1, a0, a1, p0, p1] = [u[i], u[i + 1], a[i], a[i + 1], next[i], next[i + 1]];
    const corner = keep * w[row0 + i + 1] + u0 * a1 + a0 * u1;
    w[row0 + i + 1] = corner;
    let h0 = corner * p1;
    let h1 = corner * p0;
    for (let j = i + 2; j < n; j++) {
      const uj = u[j];
      const aj = a[j];
      const pj = next[j];
      const w0 = keep * w[row0 + j] + u0 * aj + a0 * uj;
      const w1 = keep * w[row1 + j] + u1 * aj + a1 * uj;
      w[row0 + j] = w0;
      w[row1 + j] = w1;
      h0 += w0 * pj;
      h1 += w1 * pj;
      h[j] += w0 * p0 + w1 * p1;
    }
    h[i] += h0;
    h[i + 1] += h1;
  }
}

// n is a multiple of 4.
function addRow(fields, k, w, row, n) {
  for (let j = 0; j < n; j += 4) {
    fields[j] += Math.imul(k, w[row + j]);
    fields[j + 1] += Math.imul(k, w[row + j + 1]);
    fields[j + 2] += Math.imul(k, w[row + j + 2]);
    fields[j + 3] += Math.imul(k, w[row + j + 3]);
  }
}

function addFourRows(fields, w, a, b, c, d, n) {
  for (let j = 0; j < n; j++) fields[j] += (w[a + j] + w[b + j] + w[c + j] + w[d + j]) << 1;
}

function settle(n, memories, cues) {
  const w = hebbWeights(n, pack(n, memories), memories.length / n);
  const resting = new Int32Array(n);
  for (let i = 0; i < n; i++) addRow(resting, -1, w, i * n, n);
  const order = Uint16Array.from({ length: n }, (_, i) => i);
  const on = new Int32Array(n);
  let random = 1;
  let energy = 0;
  const fields = new Int32Array(n);
  const u = new Uint8Array(n);
  function recall() {
    fields.set(resting);
    let count = 0;
    for (let i = 0; i < n; i++) {
      on[count] = i * n;
      count += u[i];
    }
    for (; count >= 4; count -= 4)
      addFourRows(fields, w, on[count - 1], on[count - 2], on[count - 3], on[count - 4], n);
    while (count--) addRow(fields, 2, w, on[count], n);
    for (let changed = true; changed; ) {
      changed = false;
      for (let left = n; left > 0; left--) {
        random = (Math.imul(random, 1664525) + 1013904223) | 0;
        const pick = ((random >>> 16) * left) >>> 16;
        const i = order[pick];
        order[pick] = order[left - 1];
        order[left - 1] = i;
        if (((-fields[i] >>> 31) ^ u[i]) !== 0) {
          addRow(fields, u[i] ? -2 : 2, w, i * n, n);
          u[i] ^= 1;
          changed = true;
        }
      }
    }
    for (let i = 0; i < n; i++) energy -= (u[i] - 0.5) * fields[i];
  }
  return {
    reset: () => (energy = 0),
    run() {
      for (let at = 0; at < cues.length; at += n) {
        u.set(cues.subarray(at, at + n));
        recall();
      }
    },
    result: () => energy,
  };
}

function evaluate(n, targets, samples, values) {
  const size = (n + 31) >> 5;
  for (let k = 0; k < values.length; k++) {
    let nearest = n;
    for (let t = 0; t < targets.length; t += size) {
      let distance = 0;
      for (let w = 0; w < size; w++) distance += popcount(samples[k * size + w] ^ targets[t + w]);
      if (distance < nearest) nearest = distance;
    }
    values[k] = (n - nearest) / n;
  }
}

// Groups by fitness with a counting sort. Unlike the engine, it assumes that fitness is k/n.
function hedaHebbWeights(n, samples, values) {
  const size = (n + 31) >> 5;
  const starts = new Int32Array(n + 2);
  let total = 0;
  for (let k = 0; k < values.length; k++) {
    starts[Math.round(values[k] * n) + 1]++;
    total += values[k];
  }
  for (let level = 0; level <= n; level++) starts[level + 1] += starts[level];
  const next = starts.slice();
  const sorted = new Int32Array(samples.length);
  for (let k = 0; k < values.length; k++) {
    const to = next[Math.round(values[k] * n)]++ * size;
    for (let w = 0; w < size; w++) sorted[to + w] = samples[k * size + w];
  }
  const w = new Float64Array(n * n);
  const columns = new Int32Array(n * ((values.length + 31) >> 5));
  for (let level = 0; level <= n; level++) {
    const count = starts[level + 1] - starts[level];
    if (count === 0) continue;
    const length = (count + 31) >> 5;
    const g = (level / n - total / values.length) / values.length;
    slice(n, sorted, starts[level], count, columns, length);
    for (let i = 0; i < n; i++) {
      for (let j = i + 1; j < n; j++)
        w[i * n + j] += g * (count - 2 * differing(columns, i * length, j * length, length));
    }
  }
  return mirror(n, w);
}

function hedaStorkeyWeights(n, samples, values) {
  let total = 0;
  const centred = values.map((value, k) => {
    total += value;
    return value - total / (k + 1);
  });
  return storkeyWeights(n, samples, values.length, 0.02, centred).map((w) => w / values.length);
}

function learning(learn) {
  return (n, targetRows, sampleRows) => {
    const targets = pack(n, targetRows);
    const samples = pack(n, sampleRows);
    const values = new Float64Array(sampleRows.length / n);
    let w;
    return {
      reset() {},
      run() {
        evaluate(n, targets, samples, values);
        w = learn(n, samples, values);
      },
      result: () => fingerprint(w),
    };
  };
}

// m is a multiple of 4. Signs as Float64Array beat Float32Array and Int8Array at N = 600.
function dot(weights, from, signs, at, m) {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let j = 0; j < m; j += 4) {
    a += weights[from + j] * signs[at + j];
    b += weights[from + j + 1] * signs[at + j + 1];
    c += weights[from + j + 2] * signs[at + j + 2];
    d += weights[from + j + 3] * signs[at + j + 3];
  }
  return a + b + c + d;
}

// Twenty sweeps of AdaTron from small Hebb weights. A tree leaves out its lowest cavity field.
function sweeping(k) {
  return (m, rows) => {
    const signs = Float64Array.from(rows, (bit) => 2 * bit - 1);
    const weights = new Float64Array(k * m);
    const x = new Float64Array(rows.length / m);
    const [fields, ranked, support] = [new Float64Array(3), new Float64Array(3), new Int32Array(3)];
    const unit = 1 / Math.sqrt(m);
    function setStrength(part, a, next) {
      const change = (next - x[part]) * unit;
      support[a] += (next > 0) - (x[part] > 0);
      x[part] = next;
      for (let j = a * m, at = part * m, end = j + m; j < end; j += 4, at += 4) {
        weights[j] += change * signs[at];
        weights[j + 1] += change * signs[at + 1];
        weights[j + 2] += change * signs[at + 2];
        weights[j + 3] += change * signs[at + 3];
      }
    }
    function visit(first) {
      let out = k === 1 ? -1 : 0;
      for (let a = 0; a < k; a++) {
        fields[a] = unit * dot(weights, a * m, signs, (first + a) * m, m);
        ranked[a] = fields[a] - Math.max(0, 1 - support[a] / m) * x[first + a];
        if (a > 0 && ranked[a] < ranked[out]) out = a;
      }
      for (let a = 0; a < k; a++) {
        const next = a === out ? 0 : Math.max(0, x[first + a] + 1 - fields[a]);
        if (next !== x[first + a]) setStrength(first + a, a, next);
      }
    }
    return {
      reset() {
        for (const values of [weights, x, support]) values.fill(0);
        for (let part = 0; part < x.length; part++) setStrength(part, part % k, 0.01 + 0.01 * Math.random());
      },
      run() {
        for (let sweep = 0; sweep < 20; sweep++) for (let first = 0; first < x.length; first += k) visit(first);
      },
      result() {
        const scale = unit * Math.sqrt((k * m) / dot(weights, 0, weights, 0, k * m));
        return (
          x.reduce((sum, _, part) => sum + Math.abs(scale * dot(weights, (part % k) * m, signs, part * m, m)), 0) /
          x.length
        );
      },
    };
  };
}

export const baselines = {
  perceptron: sweeping(1),
  tree: sweeping(3),
  walsh,
  hebb: training(hebbWeights),
  storkey: training(storkeyWeights),
  settle,
  "heda-hebb": learning(hedaHebbWeights),
  "heda-storkey": learning(hedaStorkeyWeights),
};
