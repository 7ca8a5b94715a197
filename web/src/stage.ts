// Keeps Ebitengine in a frame of its own over the board: it takes over whatever document it is in.
import { element } from "./dom";
import { compile } from "./wasm";

export type StageMessage = { marks: Uint8Array; scale: number };
export type StageReport = "ready" | "painted" | "lost" | "failed";

// The largest texture that phones all have.
const LONGEST_SIDE = 4096;
const MOST_STARTS = 4;

export class Stage {
  /** Whether Ebitengine is painting. Until then, and without WebGL 2, the page shows SVG. */
  painting = false;
  readonly #board: HTMLElement;
  readonly #onChange: () => void;
  readonly #echo = new MessageChannel();
  #module: Promise<WebAssembly.Module> | undefined;
  #frame: HTMLIFrameElement | undefined;
  #port: MessagePort | undefined;
  #starts = 0;

  constructor(board: HTMLElement, onChange: () => void) {
    this.#board = board;
    this.#onChange = onChange;
  }

  /** Changes whenever the same marks would have to be shown again. */
  get surface(): string {
    return [this.#port && this.#starts, devicePixelRatio, this.#board.clientWidth, this.#board.clientHeight].join();
  }

  /** Resolves about when the stage has the marks, so that labels set then come in the same frame. */
  async show(marks: Uint8Array): Promise<void> {
    // The download waits for the first picture, so that it does not hold up the engine's.
    if (!this.#module) this.#start();
    if (!this.#frame || !this.#port) return;
    const { clientWidth: width, clientHeight: height } = this.#board;
    const scale = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(1, width, height));
    Object.assign(this.#frame.style, {
      width: `${Math.ceil(width * scale)}px`,
      height: `${Math.ceil(height * scale)}px`,
      transform: `scale(${1 / scale})`,
    });
    this.#port.postMessage({ marks, scale } satisfies StageMessage, [marks.buffer]);
    const { port1, port2 } = this.#echo;
    await new Promise((resolve) => {
      port2.addEventListener("message", resolve, { once: true });
      port2.start();
      port1.postMessage(null);
    });
  }

  async #start(): Promise<void> {
    this.#starts++;
    this.#module ??= compile("stage.wasm");
    const module = await this.#module.catch((error) => console.warn("The stage did not load.", error));
    if (!module) return;
    const srcdoc = '<!doctype html><title>Stage</title><body><script src="stage-frame.js"></script>';
    const frame = element("iframe", { id: "stage", title: "Stage", srcdoc, inert: true });
    frame.onload = () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<StageReport>) => this.#hear(data, port1);
      frame.contentWindow?.postMessage(module, "*", [port2]);
    };
    this.#frame = frame;
    this.#board.append(frame);
  }

  #hear(news: StageReport, port: MessagePort): void {
    if (news === "painted" && this.painting) return;
    this.painting = news === "painted";
    if (news === "ready") this.#port = port;
    if (news === "lost" || news === "failed") {
      port.close();
      this.#frame?.remove();
      this.#port = undefined;
      if (news === "lost" && this.#starts < MOST_STARTS) this.#start();
    }
    this.#onChange();
  }
}
