import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Every test fails on a script error, and on a request to another origin. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(baseURL) && !request.url().startsWith("data:")) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const painter = (page, name) => expect(page.locator("#board")).toHaveAttribute("data-painter", name);

export async function open(page, link) {
  await page.goto(`#${link}`);
  await painter(page, "ebitengine");
}

export const run = (page, link) => page.evaluate((text) => window.basins.run(text), link);

export function replay(link) {
  const program = fileURLToPath(new URL("../../bin/replay", import.meta.url));
  return JSON.parse(execFileSync(program, [link], { stdio: "pipe", maxBuffer: 1 << 26 }));
}

export const panel = (page, name) => page.locator(`[data-panel="${name}"]`);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function type(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

export async function copyLink(page) {
  await press(page, "Copy link");
  const link = page.getByLabel("Link to this run");
  await expect(link).toBeVisible();
  const text = await link.inputValue();
  await press(page, "Dismiss");
  return text;
}

/** Returns the position of a point given as shares of a node's width and height. */
export async function within(node, x, y) {
  const box = await node.boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

export async function drag(page, node, ...points) {
  for (const [k, point] of points.entries()) {
    await page.mouse.move(...(await within(node, ...point)), { steps: 4 });
    if (k === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Returns what is on the screen over a node, with the page's own SVG hidden unless asked for. */
export async function pixels(page, node, { svg = false } = {}) {
  const png = await node.screenshot({ style: svg ? "" : ".plot svg { visibility: hidden }" });
  const { width, height, base64 } = await page.evaluate(async (file) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(file)]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return { width: bitmap.width, height: bitmap.height, base64: new Uint8Array(data.buffer).toBase64() };
  }, png.toString("base64"));
  return { width, height, data: Buffer.from(base64, "base64") };
}

/** Reads a square pattern off the screen: orange is 1, blue is 0, and anything else is ?. */
export async function paintedPattern(page, name, side, options) {
  const { width, height, data } = await pixels(page, panel(page, name).locator(".drag"), options);
  let pattern = "";
  for (let cell = 0; cell < side * side; cell++) {
    // This is clear of the marks in the middle of a cell.
    const x = Math.floor((((cell % side) + 0.5) * width) / side);
    const y = Math.floor(((Math.floor(cell / side) + 0.17) * height) / side);
    const warmth = data[4 * (y * width + x)] - data[4 * (y * width + x) + 2];
    pattern += warmth > 100 ? "1" : warmth < -25 ? "0" : "?";
  }
  return pattern;
}

export function shareDiffering(a, b) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > 70)) count++;
  }
  return count / (a.width * a.height);
}
