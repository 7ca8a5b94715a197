import { expect, open, paintedPattern, painter, panel, pixels, run, shareDiffering, test, within } from "./helpers.js";

for (const [colorScheme, deviceScaleFactor] of [
  ["light", 1],
  ["dark", 2],
]) {
  test.describe(`${colorScheme}, pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ colorScheme, deviceScaleFactor });

    test("Ebitengine paints the very neurons that the engine reports", async ({ page }) => {
      await open(page, "step=0");
      for (const [link, side] of [
        ["step=0", 16],
        ["recall=3&step=end", 16],
        ["n=4096&step=end", 64],
      ]) {
        const { values } = await run(page, link);
        await expect.poll(() => paintedPattern(page, "neurons", side)).toBe(values.state);
      }
      const canvas = page.frameLocator("#stage").locator("canvas");
      const board = await page.locator("#board").boundingBox();
      expect(await canvas.evaluate((node) => node.width)).toBe(board.width * deviceScaleFactor);
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    });
  });
}

test("without WebGL 2, SVG shows the same picture in every panel of every lab", async ({ page, context }) => {
  const plain = await context.newPage();
  await plain.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await plain.goto("#step=0");
  await open(page, "step=0");
  for (const link of [
    "patterns=random:3&n=16&step=9",
    "lab=walsh&n=5&step=2",
    "lab=search&n=16&step=30",
    "lab=cavity&n=60",
  ]) {
    await Promise.all([run(page, link), run(plain, link)]);
    for (const name of await page.locator(".panel").evaluateAll((nodes) => nodes.map((node) => node.dataset.panel))) {
      const plotOf = (tab, options) => pixels(tab, panel(tab, name).locator(".plot"), options);
      const expected = await plotOf(plain, { svg: true });
      await expect.poll(async () => shareDiffering(await plotOf(page, { svg: true }), expected)).toBeLessThan(0.02);
      expect(shareDiffering(await plotOf(page), await plotOf(plain)), `${name} is painted`).toBeGreaterThan(0.001);
    }
  }
  await painter(plain, "svg");
});

test("a lost WebGL context brings a new stage and the same state", async ({ page }) => {
  await open(page, "step=0");
  const { values } = await run(page, "step=0");
  const first = await page.locator("#stage").elementHandle();
  const canvas = page.frameLocator("#stage").locator("canvas");
  await canvas.evaluate((node) => node.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await first.waitForElementState("hidden");
  await expect.poll(() => paintedPattern(page, "neurons", 16)).toBe(values.state);
});

test("hovering a weight gives its value and lights its neurons and its Walsh coefficient", async ({ page }) => {
  await open(page, "lab=search&targets=1010,0110&sampler=exhaustive&step=end");
  const [weights, sample] = [panel(page, "weights"), panel(page, "sample")];
  const before = [await pixels(page, weights), await pixels(page, sample)];
  await page.mouse.move(...(await within(weights.locator(".plot"), 0.48, 0.25)));
  await expect(page.locator("#tip")).toContainText("Neurons 0 and 1\nHEDA weight −0.125\nWalsh coefficient −0.125");
  await page.addStyleTag({ content: "#tip { display: none }" });
  await expect.poll(async () => shareDiffering(before[1], await pixels(page, sample))).toBeGreaterThan(0.005);
  const rightThird = ({ width, height, data }) => {
    const kept = data.map((value, at) => ((at >> 2) % width > (2 * width) / 3 ? value : 0));
    return { width, height, data: kept };
  };
  expect(shareDiffering(rightThird(before[0]), rightThird(await pixels(page, weights)))).toBeGreaterThan(0.001);
});

test("every example fits 1280x720, and every panel has a title and labels", async ({ page }) => {
  await open(page, "step=0");
  for (const lab of ["memory", "walsh", "search", "cavity"]) {
    await run(page, `lab=${lab}&step=0`);
    const links = await page.locator("#gallery a").evaluateAll((nodes) => nodes.map((node) => node.hash));
    expect(links.length).toBeGreaterThanOrEqual(4);
    for (const link of links) {
      await run(page, `${link.replace(/&step=\w+/, "")}&step=1`);
      const overflowing = await page
        .locator("html, #side, main, #equations, .panel header, .panel h2")
        .evaluateAll((nodes) =>
          nodes
            .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
            .map((node) => node.id || node.textContent),
        );
      expect(overflowing, link).toEqual([]);
      await expect(page.locator(".panel:not(:has(h2)), .panel:not(:has(svg text))")).toHaveCount(0);
    }
  }
});
