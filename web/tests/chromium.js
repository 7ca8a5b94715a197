import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

const executablePath = process.env.CHROMIUM ?? onPath;
if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its program.");

// SwiftShader gives it WebGL 2 without a GPU.
export const launchOptions = { executablePath, args: ["--enable-unsafe-swiftshader"] };
