import { launchOptions } from "./tests/chromium.js";

const port = 8731;

export default {
  testDir: "tests",
  reporter: "list",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  use: { baseURL: `http://127.0.0.1:${port}/`, viewport: { width: 1280, height: 720 }, launchOptions },
  webServer: { command: `go run ./scripts/site -serve ${port}`, cwd: "..", port, timeout: 300_000 },
};
