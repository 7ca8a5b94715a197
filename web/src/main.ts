import { byId } from "./dom";
import { Page } from "./page";

const page = new Page();

byId("share").onclick = () => page.share();

byId("theme").onclick = () => {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  page.send({ type: "set", edit: { theme } });
};

byId("sheet").onclick = () => {
  byId("sheet").ariaExpanded = String(document.body.classList.toggle("sheet"));
};

byId("remedy").onclick = () => page.send({ type: "action", panel: "", text: byId("remedy").textContent, option: "" });

// One byte past the engine's limit is enough for it to refuse the file.
const FILE_BYTES = 16 * 2 ** 20 + 1;

document.ondragover = (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
};
document.addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  page.send({ type: "file", text: await file.slice(0, FILE_BYTES).text() });
});

// Calls take turns, so that each gets its own result.
let lastRun: Promise<unknown> = Promise.resolve();

function run(link: string): Promise<unknown> {
  const next = () => page.run(String(link));
  lastRun = lastRun.then(next, next);
  return lastRun;
}

Object.assign(window, { basins: { run } });
