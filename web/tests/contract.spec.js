import { readFileSync } from "node:fs";
import { copyLink, expect, open, panel, press, replay, run, test, type } from "./helpers.js";

const transcript = (name) => {
  const text = readFileSync(new URL(`../../core/lab/labs/testdata/${name}`, import.meta.url), "utf8");
  return [...text.matchAll(/^(.+)\n\t(.+)$/gm)].map(([, link, expected]) => ({ link, expected }));
};

test("every golden link gives the same result in the browser, with SIMD, and in replay, without", async ({ page }) => {
  await open(page, "step=0");
  for (const { link, expected } of transcript("golden.txt")) {
    const result = await run(page, link);
    expect(expected, link).toContain(`digest=${result.digest}`);
    expect(result, link).toEqual(replay(link));
  }
});

test("bad links reject with replay's message, and the work stays", async ({ page }) => {
  await open(page, "patterns=1100,1010&step=3");
  const before = await copyLink(page);
  for (const { link, expected } of transcript("bad.txt")) {
    const message = await page.evaluate((text) => window.basins.run(text).catch((error) => error.message), link);
    expect(message).toContain(expected);
    expect(() => replay(link)).toThrow(message);
    await expect(page.getByRole("alert")).toHaveText(message);
  }
  expect(await copyLink(page)).toBe(before);
});

test("a bad field is named and keeps what was typed, as text", async ({ page }) => {
  await open(page, "step=5");
  await type(page, "Memories", "<img/src=x>");
  await expect(page.getByRole("alert")).toContainText('"<img/src=x>" is not a pattern');
  await expect(page.locator(".faulty input")).toHaveValue("<img/src=x>");
  await expect(page.locator("#position")).toContainText("step 5 ");
  await type(page, "Memories", " A; b ");
  await expect(page.locator("#control-patterns")).toHaveValue("A,B");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a cut-off link says so, and an edited one says that it differs", async ({ page }) => {
  const { link } = replay("patterns=random:3&n=64");
  await open(page, link.slice(0, -25));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await open(page, link.replace("seed=1", "seed=2"));
  await expect(page.getByRole("alert")).toContainText("differs");
});

test("editing the fragment, Back and Forward take effect at once", async ({ page }) => {
  await open(page, "patterns=1100&step=2");
  const field = page.locator("#control-patterns");
  await type(page, "Memories", "1110");
  await expect(page).toHaveURL(/patterns=1110&rule=hebb/);
  await page.evaluate(() => {
    location.hash = "lab=walsh";
  });
  await expect(panel(page, "linkage")).toBeVisible();
  await page.goBack();
  await expect(field).toHaveValue("1110");
  await page.goBack();
  await expect(field).toHaveValue("1100");
  await expect(page.locator("#position")).toContainText("step 2 ");
  await page.goForward();
  await expect(field).toHaveValue("1110");
});

test("Back returns to the earlier work even while a run is playing", async ({ page }) => {
  await open(page, "patterns=fish,star&speed=0.02");
  for (let attempt = 0; attempt < 6; attempt++) {
    await page.getByRole("link", { name: "Letters confuse Hebb" }).click();
    await expect(page).toHaveURL(/patterns=B,R,A,I,N/);
    await page.waitForTimeout(400);
    await page.goBack();
    await expect(page.locator("#control-patterns")).toHaveValue("fish,star");
  }
});

test("a run played at any speed ends with replay's digest", async ({ page }) => {
  const link = "lab=search&n=24&budget=4000&sampling=anneal";
  for (const speed of ["4", "max"]) {
    await page.goto("about:blank");
    await open(page, `${link}&speed=${speed}`);
    await expect(page.locator("#status")).toContainText("The budget is spent");
    expect(await copyLink(page)).toContain(`check=${replay(link).digest}`);
  }
});

test("the transport bar restarts, steps, goes back and scrubs, and a reload keeps the place", async ({ page }) => {
  await open(page, "step=20");
  const position = page.locator("#position");
  for (const name of ["Step", "Step", "Back"]) await press(page, name);
  await expect(position).toContainText("step 21 ");
  await page.getByLabel("Scrub").fill("7");
  await expect(position).toContainText("step 7 ");
  expect(await copyLink(page)).toContain(replay("step=7").link);
  await expect(page).toHaveURL(/step=7$/);
  await page.reload();
  await expect(position).toContainText("step 7 ");
  await page.getByLabel("Speed").selectOption("0.02");
  await press(page, "Restart");
  await expect(position).toContainText(/step [0-6] /);
  await page.getByLabel("Speed").selectOption("max");
  await expect(page.locator("#status")).toContainText("Settled on a memory");
});

test("controls answer in the middle of a run that would take hours", async ({ page }) => {
  await open(page, "lab=search&targets=random:9&n=1024&rule=storkey&budget=1000000000&speed=max");
  await press(page, "Pause");
  await press(page, "Play");
  await press(page, "Walsh");
  await expect(page.locator("#status")).toContainText("4 of its 8");
});

test("view settings choose what an embed shows", async ({ page }) => {
  await open(page, "embed=1&panels=neurons,energy&controls=noise&theme=dark&step=end");
  await expect(page.locator(".panel h2")).toHaveText(["Neurons", "Energy"]);
  await expect(page.locator(".control label")).toHaveText(["Noise"]);
  await expect(page.locator("#top")).toBeHidden();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a dropped file becomes the lab's patterns", async ({ page }) => {
  await open(page, "step=0");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeffa;b;c;d\r\n1;-1;1;-1\r\n1;1;-1;-1"], "patterns.csv"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator("#control-patterns")).toHaveValue("1010,1100");
});

test("the site works under a sub-path, whatever type its host gives the wasm", async ({ page }) => {
  await page.context().route("**/course/week3/*", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("course/week3/", "") });
    await route.fulfill({ response, contentType: route.request().url().endsWith("wasm") ? "text/plain" : undefined });
  });
  await page.goto("course/week3/#lab=walsh&step=end");
  await expect(page.locator("#board")).toHaveAttribute("data-painter", "ebitengine");
  expect(await copyLink(page)).toContain("/course/week3/#v=1&lab=walsh");
});
