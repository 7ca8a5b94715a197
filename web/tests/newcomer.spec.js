import {
  copyLink,
  drag,
  expect,
  open,
  paintedPattern,
  panel,
  pixels,
  press,
  replay,
  run,
  test,
  within,
} from "./helpers.js";

const firstPattern = (link) => replay(link).tables.patterns.rows[0][0];

test("a newcomer draws three pictures, watches one settle, and sends the very same run", async ({ page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "speed=4");
  await expect(page.locator("#status")).toContainText("“heart” is recalled exactly");

  await press(page, "Clear all");
  const canvas = panel(page, "memories").locator(".drag");
  // biome-ignore format: one picture a line
  const pictures = [
    [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9], [0.1, 0.1]],
    [[0.1, 0.1], [0.9, 0.9], [0.5, 0.5], [0.9, 0.1], [0.1, 0.9]],
    [[0.5, 0.05], [0.5, 0.95], [0.5, 0.5], [0.05, 0.5], [0.95, 0.5]],
  ];
  for (const [k, points] of pictures.entries()) {
    if (k > 0) await page.getByLabel("Add…").selectOption("blank");
    await expect(page.locator("#hint")).toContainText("Draw on the blank picture");
    await drag(page, canvas, ...points);
  }
  await page.mouse.move(0, 0);
  await expect(page.locator("#status")).toContainText("Settled on a memory: #3 is recalled exactly");
  const settled = await paintedPattern(page, "neurons", 16);
  expect(settled.slice(7 * 16, 9 * 16)).toBe("1".repeat(32));
  expect(settled.slice(0, 16)).toBe("0000000110000000");

  const link = await copyLink(page);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(replay(link).values).toMatchObject({ patterns: 3, stable: 3, state: settled });
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole("alert")).toContainText("Reproduced");
  await expect.poll(() => paintedPattern(friend, "neurons", 16)).toBe(settled);
  await friend.close();
});

test("the eraser erases, a click flips one neuron, and drawing on the neurons makes a cue", async ({ page }) => {
  await open(page, "patterns=1111111111111111&noise=0&step=0");
  await press(page, "Eraser");
  await drag(page, panel(page, "memories").locator(".drag"), [0.1, 0.125], [0.9, 0.125]);
  await expect(page.locator("#control-patterns")).toHaveValue("0000111111111111");
  await press(page, "Brush");
  await page.mouse.click(...(await within(panel(page, "neurons").locator(".drag"), 0.9, 0.9)));
  await expect(page).toHaveURL(/cue=0000111111111110/);
});

test("an unstable memory says why, and one click stores it", async ({ page }) => {
  await open(page, "patterns=B,R,A,I,N&noise=0.2&seed=2&step=0");
  await expect(page.locator("#hint")).toContainText(/“B” is not stable: at 27 neurons.*from “R”/);
  await press(page, "Try Storkey’s rule");
  await expect(page.locator("#status")).toContainText("“B” is recalled exactly");
});

test("the Walsh lab shows Table 1, and dragging a value moves the spectrum", async ({ page }) => {
  await open(page, "step=0");
  await press(page, "Walsh");
  await expect(page.locator("#status")).toContainText("4 of its 8 Walsh functions");
  const coefficients = panel(page, "coefficients");
  await expect(coefficients.locator("text").getByText("−0.167")).toHaveCount(2);
  await page.mouse.click(...(await within(coefficients.locator("text").getByText("110"), 0.5, 0.5)));
  await expect(panel(page, "chosen")).toContainText("ψ for mask 110");
  await drag(page, panel(page, "function").locator(".drag"), [0.31, 0.9], [0.31, -0.2]);
  await expect(page.locator("#control-edits")).toHaveValue("010:1");
  await expect(page.locator("#status")).toContainText("Its highest order is 3, and it has 2 optima");
});

test("the HEDA's attractors emerge beside its targets", async ({ page }) => {
  await open(page, "lab=search&step=1");
  const captions = (name, text) => panel(page, name).locator("text").getByText(text, { exact: true });
  // One of each is the legend's.
  await expect(captions("targets", "missing")).toHaveCount(5);
  await page.getByLabel("Speed").selectOption("max");
  await press(page, "Play");
  await expect(page.locator("#status")).toContainText("spent: 4 of 4 targets found");
  await expect(captions("targets", "found")).toHaveCount(5);
  await expect(captions("attractors", "fish")).toHaveCount(1);
});

test("a student adds one example to a perceptron, then to a tree, and leaves some out", async ({ page }) => {
  await open(page, "lab=cavity&k=1&n=150&alpha=0.6&step=0");
  await page.getByLabel("Experiment").selectOption("add");
  await expect(page.locator("#status")).toContainText("The valley only shifted");
  await run(page, "lab=cavity&n=150&alpha=0.6&experiment=add&example=2&seed=10");
  await press(page, "Try another example");
  await expect(page).toHaveURL(/example=3/);
  await expect(page.locator("#status")).toContainText("A hop to another valley");
  await page.getByLabel("Experiment").selectOption("leave");
  await expect(page.locator("#status")).toContainText("Retrained without each of 16 examples");
});

test("under reduced motion the page opens on the end, and does not play", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "speed=0.001");
  await expect(page.locator("#status")).toContainText("Settled");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("the first screen shows the neurons, with or without the settings drawn up", async ({ page }) => {
    await open(page, "step=end");
    const [x, y] = await within(panel(page, "neurons").locator(".drag"), 0.53, 0.41);
    const heart = { screenshot: () => page.screenshot({ clip: { x, y, width: 1, height: 1 } }) };
    for (const expanded of ["true", "false"]) {
      const warmth = ({ data }) => data[0] - data[2];
      await expect.poll(async () => warmth(await pixels(page, heart))).toBeGreaterThan(100);
      await press(page, "Settings and examples");
      await expect(page.locator("#sheet")).toHaveAttribute("aria-expanded", expanded);
    }
  });

  test("a finger draws, and the panels stack without scrolling sideways", async ({ page }) => {
    await open(page, "patterns=0000000000000000&step=0");
    const canvas = panel(page, "memories").locator(".drag");
    await canvas.evaluate((node) => node.scrollIntoView({ block: "center" }));
    const session = await page.context().newCDPSession(page);
    for (const [type, share] of [
      ["touchStart", 0.1],
      ["touchMove", 0.5],
      ["touchMove", 0.9],
    ]) {
      const [x, y] = await within(canvas, 0.125, share);
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page).toHaveURL(/patterns=1000100010001000/);
    await expect.poll(() => paintedPattern(page, "memories", 4)).toBe(firstPattern(page.url()));
    for (const lab of ["memory", "walsh", "search", "cavity"]) {
      await run(page, `lab=${lab}&step=1`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
