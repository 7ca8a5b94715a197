// Runs in Chromium: times Go and JavaScript in turn on the same random inputs.
import { baselines } from "./baselines.js";

function randomRows(n, count) {
  return Uint8Array.from({ length: n * count }, () => (Math.random() < 0.5 ? 1 : 0));
}

function noisyCopies(n, memories, count) {
  return Uint8Array.from({ length: n * count }, (_, at) => memories[at % memories.length] ^ (Math.random() < 0.2));
}

function time(contender) {
  contender.reset();
  const start = performance.now();
  contender.run();
  return performance.now() - start;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

export function race({ name, n, first, second = 0, tolerance = 1e-3 }) {
  const a = randomRows(n, first);
  const b = name === "settle" ? noisyCopies(n, a, second) : randomRows(n, second);
  const sides = [globalThis.goContender(name, n, a, b), baselines[name](n, a, b)];
  const times = [[], []];
  const start = performance.now();
  while (times[0].length < 6 || performance.now() - start < 1500) {
    for (const side of [0, 1]) times[side].push(time(sides[side]));
  }
  const [go, js] = sides.map((side) => side.result());
  if (!(Math.abs(go - js) <= tolerance * Math.abs(js))) throw new Error(`${name}: Go gives ${go}, JavaScript ${js}`);
  // The first half warms up the compilers.
  return times.map((all) => median(all.slice(all.length >> 1)));
}
