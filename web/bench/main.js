// make bench. Its argument, if any, names one table: kernels, runs, heda, stability or controls.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/chromium.js";
import { interfaceBenches } from "./interfaces.js";
import { benchKernels } from "./kernels.js";

const server = spawn("bin/site", ["-serve", "0"], { stdio: ["ignore", "pipe", "ignore"] });
try {
  const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
  const browser = await chromium.launch(launchOptions);
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  for (const [name, bench] of Object.entries({ kernels: benchKernels, ...interfaceBenches })) {
    if (!process.argv[2] || process.argv[2] === name) await bench(browser, address);
  }
  await browser.close();
} finally {
  server.kill();
}
