// Whole features, timed through what users call: basins.run in the page and in an embed, replay, and the controls.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const links = [
  "lab=memory",
  "patterns=random:40&n=784&rule=storkey",
  "patterns=random:100&n=4096",
  "patterns=random:30&n=3000&rule=storkey&anneal=on",
  "lab=walsh&n=12",
  "lab=walsh&n=20&step=2",
  "lab=walsh&targets=random:50&n=22&step=3",
  "lab=search&targets=capacity&n=100",
  "lab=search",
  "lab=search&n=20&sampler=exhaustive",
  "lab=search&n=60&rule=storkey",
  "lab=search&n=1024&budget=200000",
  "lab=cavity&n=600&alpha=0.8",
  "lab=cavity&k=1&n=900&alpha=1.3&start=hebb&experiment=leave",
  "lab=cavity&n=3000&alpha=0.5",
];

const longRuns = [
  "patterns=random:40&n=4096&temperature=0.9&sweeps=100",
  "lab=walsh&targets=random:50&n=22&speed=4",
  "lab=search&n=100&budget=1000000000&speed=max",
  "lab=search&n=1024&budget=1000000000&speed=max",
  "lab=search&n=1024&rule=storkey&budget=1000000000&speed=max",
  "lab=cavity&n=3000&alpha=5&speed=max",
];

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

async function visit(browser, address, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${address}#${link}`);
  await page.waitForSelector("#board[data-painter=ebitengine]");
  return page;
}

function timedRun(page, link) {
  return page.evaluate(async (text) => {
    const start = performance.now();
    const { values } = await window.basins.run(text);
    return { values, ms: Math.round(performance.now() - start) };
  }, link);
}

async function benchRuns(browser, address) {
  heading("Link", "Page, ms", "Embed, ms", "Replay, ms", "Engine memory, MB");
  for (const link of links) {
    const page = await visit(browser, address, "step=0");
    const { ms } = await timedRun(page, link);
    const bytes = await page.workers()[0].evaluate(() => self.engineMemory.buffer.byteLength);
    const embedded = await timedRun(page, `${link}&embed=1`);
    await page.close();
    const start = performance.now();
    const { status } = spawnSync(fileURLToPath(new URL("../../bin/replay", import.meta.url)), [link], {
      stdio: "ignore",
    });
    if (status !== 0) throw new Error(`replay failed on ${link}`);
    row(`\`${link}\``, ms, embedded.ms, Math.round(performance.now() - start), Math.round(bytes / 2 ** 20));
  }
}

async function benchDefaultHEDA(browser, address) {
  const page = await visit(browser, address, "step=0");
  const runs = [];
  for (let seed = 101; seed <= 160; seed++)
    runs.push(await timedRun(page, `lab=search&targets=capacity&n=100&seed=${seed}`));
  await page.close();
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  const ever = runs.filter(({ values }) => values.all_stored_at !== null).length;
  const atEnd = runs.filter(({ values }) => values.stored === values.targets).length;
  heading("Seeds", "All stored in some round", "All stored at the end", "Median, ms", "Slowest, ms");
  row(runs.length, ever, atEnd, times[times.length >> 1], times.at(-1));
}

async function benchStability(browser, address) {
  const seeds = 16;
  const page = await visit(browser, address, "step=0");
  heading("Network", "α", "Theory", `Mean κ of ${seeds} seeds`, "Gap", "Median, ms", "Target");
  for (const [name, k, alphas, target] of [
    ["Tree", 3, [0.2, 0.3, 0.4, 0.6, 0.8, 1, 1.2, 1.6, 2], 0.04],
    ["Perceptron", 1, [0.25, 0.8, 1.5, 2], 0.03],
  ]) {
    for (const alpha of alphas) {
      const runs = [];
      for (let seed = 101; runs.length < seeds; seed++) {
        runs.push(await timedRun(page, `lab=cavity&k=${k}&n=600&alpha=${alpha}&seed=${seed}`));
      }
      const theory = runs[0].values.kappa_rough;
      const mean = runs.reduce((sum, { values }) => sum + values.kappa, 0) / seeds;
      const spread = Math.hypot(...runs.map(({ values }) => values.kappa - mean)) / Math.sqrt(seeds * (seeds - 1));
      const ms = runs.map((one) => one.ms).sort((a, b) => a - b)[seeds >> 1];
      const verdict = `${target} ${Math.abs(theory - mean) <= target ? "met" : "MISSED"}`;
      row(
        name,
        alpha,
        theory.toFixed(3),
        `${mean.toFixed(3)} ± ${spread.toFixed(3)}`,
        (theory - mean).toFixed(3),
        ms,
        verdict,
      );
    }
  }
  await page.close();
}

// Each press is timed until the page shows its effect.
async function pressRepeatedly() {
  const delays = [];
  const stalls = [0];
  new PerformanceObserver((list) => stalls.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  for (let k = 0; k < 24; k++) {
    await new Promise((resolve) => setTimeout(resolve, 150 + 200 * Math.random()));
    const start = performance.now();
    const before = document.documentElement.dataset.theme;
    await new Promise((resolve) => {
      const changed = () => document.documentElement.dataset.theme !== before && resolve();
      new MutationObserver(changed).observe(document.documentElement, { attributes: true });
      document.getElementById("theme").click();
    });
    delays.push(performance.now() - start);
  }
  delays.sort((a, b) => a - b);
  return [delays[12], delays[23], Math.max(...stalls)].map(Math.round);
}

async function benchControls(browser, address) {
  heading("A control pressed during", "Median, ms", "Slowest of 24, ms", "Longest task over 50 ms", "Target");
  for (const link of longRuns) {
    const page = await visit(browser, address, "step=0");
    await page.goto(`${address}#${link}`);
    const [median, slowest, stall] = await page.evaluate(pressRepeatedly);
    await page.close();
    row(`\`${link}\``, median, slowest, stall || "none", `100 ms ${slowest <= 100 ? "met" : "MISSED"}`);
  }
}

export const interfaceBenches = {
  runs: benchRuns,
  heda: benchDefaultHEDA,
  stability: benchStability,
  controls: benchControls,
};
