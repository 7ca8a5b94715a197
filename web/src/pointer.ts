// Follows the pointer over the panels: where it hovers, and the stroke that it is making.
import { button, element } from "./dom";
import type { Point, Send, Stroke } from "./protocol";

// A press that moves less than this is a click.
const SLACK = 3;

export class Pointer {
  over = "";
  at: Point = { x: 0, y: 0 };
  onScreen: Point = { x: 0, y: 0 };
  stroke: Stroke = { points: [], erase: false, fine: false };
  #tool = "Brush";
  readonly #send: Send;
  readonly #refresh: () => void;

  constructor(send: Send, refresh: () => void) {
    this.#send = send;
    this.#refresh = refresh;
  }

  /** Returns the buttons that choose what a stroke does. */
  tools(): HTMLElement {
    const names = ["Brush", "Pen", "Eraser"];
    const choose = (name: string) => {
      this.#tool = name;
      for (const node of buttons) node.ariaPressed = String(node.textContent === name);
    };
    const buttons = names.map((name) => button(name, () => choose(name)));
    choose(this.#tool);
    return element("div", { className: "segments", role: "group", ariaLabel: "Drawing tool" }, ...buttons);
  }

  /** Listens on a panel's plot. Its children of class "drag" are where strokes can start. */
  follow(panel: string, plot: HTMLElement): void {
    let pressed: { id: number; live: boolean } | undefined;
    let dragged = false;
    const move = (event: MouseEvent) => {
      const box = plot.getBoundingClientRect();
      this.over = panel;
      this.onScreen = { x: event.clientX, y: event.clientY };
      this.at = { x: event.clientX - box.left, y: event.clientY - box.top };
      this.#refresh();
    };
    const finish = (stroke: Stroke) => this.#send({ type: "stroke", panel, stroke });
    const release = () => {
      pressed = undefined;
      this.stroke = { ...this.stroke, points: [] };
      this.#refresh();
    };
    plot.onpointerdown = (event) => {
      if (pressed) return;
      const region = (event.target as Element).closest(".drag");
      move(event);
      dragged = region !== null;
      if (!region) return;
      pressed = { id: event.pointerId, live: region.classList.contains("live") };
      const erase = this.#tool === "Eraser" || event.button === 2 || event.shiftKey;
      this.stroke = { points: [this.at], erase, fine: this.#tool === "Pen" };
      plot.setPointerCapture(event.pointerId);
    };
    plot.onpointermove = (event) => {
      if (pressed && pressed.id !== event.pointerId) return;
      move(event);
      const last = this.stroke.points.at(-1);
      if (!pressed || !last || Math.hypot(this.at.x - last.x, this.at.y - last.y) < SLACK) return;
      this.stroke.points.push(this.at);
      if (pressed.live) finish(this.stroke);
    };
    plot.onpointerup = (event) => {
      if (pressed?.id !== event.pointerId) return;
      finish(this.stroke);
      release();
    };
    plot.onpointercancel = release;
    plot.onclick = (event) => {
      move(event);
      if (!dragged) finish({ ...this.stroke, points: [this.at] });
    };
    plot.oncontextmenu = (event) => {
      if (dragged) event.preventDefault();
    };
    plot.onpointerleave = (event) => {
      // A finger leaves as it lifts, and the value under it should stay.
      if (event.pointerType === "touch" && !dragged) return;
      this.over = "";
      this.#refresh();
    };
  }
}
