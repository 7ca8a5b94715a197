// The engine's computations against the JavaScript baselines.
import { fileURLToPath } from "node:url";

const cases = [
  { title: "Walsh, 2^16", name: "walsh", n: 2 ** 16, first: 1 },
  { title: "Walsh, 2^20", name: "walsh", n: 2 ** 20, first: 1, target: 3 },
  { title: "Walsh, 2^22", name: "walsh", n: 2 ** 22, first: 1 },
  ...[
    [256, 12],
    [784, 40],
    [4096, 100],
  ].map(([n, first]) => ({ title: `Hebb, n = ${n}, ${first} patterns`, name: "hebb", n, first, target: 2 })),
  ...[
    [256, 12],
    [784, 40],
    [4096, 10],
  ].map(([n, first]) => ({ title: `Storkey, n = ${n}, ${first} patterns`, name: "storkey", n, first, target: 2 })),
  ...[
    [100, 4, 400],
    [1024, 30, 30],
    [4096, 100, 4],
  ].map(([n, first, second]) => {
    return { title: `Settling, n = ${n}, ${second} cues`, name: "settle", n, first, second, target: 2 };
  }),
  ...[
    ["hebb", 30, 5, 65536],
    ["hebb", 100, 10, 65536],
    ["hebb", 1024, 60, 16384],
    ["storkey", 30, 10, 16384],
    ["storkey", 100, 30, 8192],
    ["storkey", 1024, 200, 128],
  ].map(([rule, n, first, second]) => {
    return { title: `HEDA ${rule}, n = ${n}, ${second} samples`, name: `heda-${rule}`, n, first, second, target: 2 };
  }),
  // The two sides start a little differently, so a tree's end in different valleys.
  ...[
    ["perceptron", 1, 600],
    ["tree", 3, 600],
    ["tree", 3, 3000],
  ].map(([name, k, inputs]) => {
    const title = `20 sweeps of a ${name}, N = ${inputs}, α = 0.8`;
    return { title, name, n: inputs / k, first: 0.8 * inputs * k, target: 2, tolerance: 0.05 };
  }),
];

const file = (path) => fileURLToPath(new URL(path, import.meta.url));

export async function benchKernels(browser, address) {
  const page = await browser.newPage();
  // Cross-origin isolation gives the page a 5 µs clock.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  await page.route("**/bench/", (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
  await page.route("**/bench/*.js", (route) => route.fulfill({ path: file(route.request().url().split("/").pop()) }));
  await page.route("**/bench.wasm", (route) => route.fulfill({ path: file("../../bin/bench.wasm") }));
  await page.goto(`${address}bench/`);
  await page.addScriptTag({ path: file("../../bin/wasm_exec.js") });
  await page.evaluate(async () => {
    const go = new globalThis.Go();
    go.run((await WebAssembly.instantiateStreaming(fetch("bench.wasm"), go.importObject)).instance);
  });
  console.log("| Computation | Go, ms | JavaScript, ms | Ratio | Target |\n| --- | --- | --- | --- | --- |");
  for (const job of cases) {
    const [go, js] = await page.evaluate(async (given) => (await import("./race.js")).race(given), job);
    const verdict = job.target ? `${job.target}x ${js / go >= job.target ? "met" : "MISSED"}` : "";
    console.log(
      `| ${job.title} | ${go.toPrecision(3)} | ${js.toPrecision(3)} | ${(js / go).toFixed(2)}x | ${verdict} |`,
    );
  }
  const slowest = await page.evaluate(() => {
    const times = [0.1, 0.15, 0.3, 0.8, 1.7, 3, 5].map((alpha) => {
      const start = performance.now();
      globalThis.goRough(alpha);
      return performance.now() - start;
    });
    return Math.max(...times);
  });
  console.log(
    `| A rough value, slowest of 7 loads | ${slowest.toPrecision(3)} | | | 200 ms ${slowest < 200 ? "met" : "MISSED"} |`,
  );
  await page.close();
}
