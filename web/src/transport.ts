// The bar that moves a run through time.
import { byId, element, setText } from "./dom";
import type { Frame, Send } from "./protocol";

export class Transport {
  readonly #play = byId("play");
  readonly #scrub = byId<HTMLInputElement>("scrub");
  readonly #speed = byId<HTMLSelectElement>("speed");
  #playing = false;

  constructor(send: Send) {
    for (const type of ["restart", "back", "forward"] as const) byId(type).onclick = () => send({ type });
    this.#play.onclick = () => send({ type: this.#playing ? "pause" : "play" });
    this.#scrub.oninput = () => send({ type: "seek", step: this.#scrub.valueAsNumber });
    this.#speed.onchange = () => send({ type: "set", edit: { speed: this.#speed.value } });
  }

  showSpeed(value: string): void {
    if (![...this.#speed.options].some((option) => option.value === value)) {
      this.#speed.add(element("option", { value }, `${value}×`));
    }
    this.#speed.value = value;
  }

  show(frame: Frame): void {
    this.#playing = frame.playing;
    this.#play.ariaLabel = this.#play.title = frame.playing ? "Pause" : "Play";
    this.#play.classList.toggle("playing", frame.playing);
    if (!this.#scrub.matches(":active")) {
      this.#scrub.max = String(frame.last);
      this.#scrub.value = String(frame.goal);
    }
    setText(byId("position"), `step ${frame.step.toLocaleString("en")} · ${frame.position}`);
  }
}
