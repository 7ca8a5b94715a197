// Shows what the engine describes. It knows no science and names no lab.
import { Address } from "./address";
import { Board } from "./board";
import { Controls } from "./controls";
import { button, byId, changeDetector, element, setText } from "./dom";
import { Engine } from "./engine";
import { Notices } from "./notices";
import { Pointer } from "./pointer";
import type { Form, Frame, Look, Send } from "./protocol";
import { Stage } from "./stage";
import { showValue } from "./tip";
import { Transport } from "./transport";

// While the engine computes flat out, fewer frames leave it more of the machine.
const HURRIED_FRAME_MS = 100;

export class Page {
  /** Gives the engine a command, and shows what comes of it. */
  readonly send: Send = (command) => {
    this.#address.ours = true;
    this.#notices.moveOn();
    this.#engine.send(command);
    // Its effect is asked for at once, without waiting for a frame that is on its way to be painted.
    this.#answering ??= this.#draw().finally(() => {
      this.#answering = undefined;
    });
    this.#refresh();
  };

  /** Asks for a frame soon. Requests wait for the last one to be shown, so none can pile up. */
  readonly #refresh = (): void => {
    this.#stale = true;
    this.#drawing ??= this.#drawWhileStale().finally(() => {
      this.#drawing = undefined;
    });
  };

  readonly #engine = new Engine((message) => this.#notices.say("error", message));
  readonly #systemDark = matchMedia("(prefers-color-scheme: dark)");
  readonly #notices = new Notices();
  readonly #pointer = new Pointer(this.send, this.#refresh);
  readonly #board = new Board(this.send, this.#pointer, this.#refresh);
  readonly #stage = new Stage(this.#board.node, this.#refresh);
  readonly #controls = new Controls(this.send);
  readonly #transport = new Transport(this.send);
  readonly #labChanged = changeDetector();
  readonly #address: Address;
  #form: Form | undefined;
  #answering: Promise<unknown> | undefined;
  #stale = false;
  #nextFrame: number | undefined;
  #drawing: Promise<void> | undefined;

  constructor() {
    this.#address = new Address((text) => {
      this.#notices.moveOn();
      this.#engine.send({ type: "open", text });
      this.#refresh();
    });
    this.#systemDark.onchange = this.#refresh;
    addEventListener("resize", this.#refresh);
  }

  /** Shows the state of a link and returns its result. */
  async run(text: string): Promise<unknown> {
    const result = this.#engine.ask({ type: "run", text });
    this.#address.ours = true;
    this.#refresh();
    try {
      return (await result).value;
    } finally {
      while (await this.#draw());
    }
  }

  async share(): Promise<void> {
    await this.#notices.copy((await this.#engine.ask<string>({ type: "share" })).value);
  }

  #keepGoing(hurried: boolean): void {
    clearTimeout(this.#nextFrame);
    if (hurried) this.#nextFrame = window.setTimeout(this.#refresh, HURRIED_FRAME_MS);
    else this.#refresh();
  }

  async #drawWhileStale(): Promise<void> {
    do {
      this.#stale = false;
      const tick = new Promise(requestAnimationFrame);
      if (await this.#draw()) this.#stale = true;
      await tick;
    } while (this.#stale);
  }

  /** Shows one frame, and returns whether it moved the panels, and so was drawn for the wrong sizes. */
  async #draw(): Promise<boolean> {
    const look: Look = {
      time: performance.now(),
      dark: this.#systemDark.matches,
      staged: this.#stage.painting,
      surface: this.#stage.surface,
      frames: this.#board.frames(),
      over: this.#pointer.over,
      pointer: this.#pointer.at,
      stroke: this.#pointer.stroke,
      revision: this.#form?.revision ?? 0,
    };
    const { value: frame, marks } = await this.#engine.ask<Frame | null>({ type: "frame", look });
    if (!frame || frame.active) this.#keepGoing(frame?.hurried ?? true);
    if (!frame) return false;
    document.documentElement.dataset.theme = frame.dark ? "dark" : "light";
    const moved = frame.form ? this.#showForm(frame.form) : false;
    if (frame.pictures && !moved) {
      await this.#stage.show(marks);
      this.#board.show(frame);
      this.#board.node.dataset.painter = look.staged ? "ebitengine" : "svg";
    }
    this.#showStory(frame);
    this.#transport.show(frame);
    this.#board.node.ariaBusy = String(frame.opening);
    showValue(frame.tip, this.#pointer.onScreen);
    if (this.#form) this.#address.show(this.#form, frame);
    return moved;
  }

  #showForm(form: Form): boolean {
    this.#form = form;
    document.body.classList.toggle("embed", form.embed);
    this.#controls.show(form.lab, form.controls);
    this.#transport.showSpeed(form.speed);
    if (this.#labChanged(form.lab)) this.#showNavigation(form);
    return this.#board.arrange(form.panels);
  }

  #showNavigation(form: Form): void {
    const tabs = byId("labs");
    if (!tabs.firstChild) {
      tabs.append(...form.labs.map(({ value, label }) => button(label, () => this.send({ type: "lab", text: value }))));
    }
    for (const [k, tab] of [...tabs.children].entries()) {
      tab.ariaCurrent = form.labs[k]?.value === form.lab ? "page" : null;
    }
    const links = form.gallery.map(({ value, label }) => {
      const onclick = (event: MouseEvent) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.send({ type: "example", text: value });
        byId("story").scrollIntoView({ block: "nearest" });
      };
      return element("a", { href: `#${value}`, onclick }, label);
    });
    byId("gallery").replaceChildren(...links);
    setText(byId("source"), form.source);
  }

  #showStory(frame: Frame): void {
    setText(byId("status"), frame.status);
    setText(byId("hint"), frame.hint);
    byId("advice").classList.toggle("warning", frame.warning);
    setText(byId("remedy"), frame.remedy);
    byId("remedy").hidden = !frame.remedy;
    this.#notices.follow(frame.notice);
    this.#controls.blame(frame.notice.control);
  }
}
