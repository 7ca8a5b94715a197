// Lays out the panels, tells the engine where they are, and lays its labels over the stage.
import { button, byId, changeDetector, element, setMarkup } from "./dom";
import type { Pointer } from "./pointer";
import type { Action, Frame, Panel, Rect, Send } from "./protocol";
import { explain } from "./tip";

type Plot = { node: HTMLElement; svg: SVGElement; drags: HTMLElement; dragsChanged(value: unknown): boolean };

export class Board {
  readonly node = byId("board");
  readonly #cards = new Map<string, { toolbar: HTMLElement; plot: Plot }>();
  readonly #layoutChanged = changeDetector();
  readonly #toolsChanged = changeDetector();
  readonly #resizes: ResizeObserver;
  readonly #send: Send;
  readonly #pointer: Pointer;

  constructor(send: Send, pointer: Pointer, refresh: () => void) {
    this.#send = send;
    this.#pointer = pointer;
    this.#resizes = new ResizeObserver(refresh);
  }

  /** Returns whether the panels have moved. They stay put when only their buttons change. */
  arrange(panels: Panel[]): boolean {
    const moved = this.#layoutChanged(panels.map((panel) => ({ ...panel, actions: null })));
    if (moved) {
      this.#resizes.disconnect();
      this.#resizes.observe(this.node);
      this.#cards.clear();
      for (const [row, node] of this.node.querySelectorAll(".row").entries()) {
        node.replaceChildren(...panels.filter((panel) => panel.row === row).map((panel) => this.#card(panel)));
      }
    }
    if (this.#toolsChanged(panels)) {
      for (const panel of panels) {
        const actions = (panel.actions ?? []).map((action) => this.#action(panel.name, action));
        this.#cards.get(panel.name)?.toolbar.replaceChildren(...actions);
      }
    }
    return moved;
  }

  #card(panel: Panel): HTMLElement {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    const drags = element("div");
    const node = element("div", { className: "plot", role: "img", ariaLabel: panel.help }, svg, drags);
    const help = element("button", { type: "button", className: "help", ariaLabel: `About ${panel.title}` }, "?");
    explain(help, panel.help);
    const toolbar = element("div", { className: "toolbar" });
    // The pen takes the header's free room, and moves the buttons to a line of their own.
    const tools = panel.pen ? [this.#pointer.tools(), toolbar] : [toolbar];
    const header = element("header", {}, element("h2", {}, panel.title), help, ...tools.slice(0, 1));
    const card = element(
      "section",
      { className: panel.lead ? "panel lead" : "panel" },
      header,
      ...tools.slice(1),
      node,
    );
    card.dataset.panel = panel.name;
    card.style.setProperty("--share", String(panel.width));
    this.#pointer.follow(panel.name, node);
    this.#resizes.observe(node);
    this.#cards.set(panel.name, { toolbar, plot: { node, svg, drags, dragsChanged: changeDetector() } });
    return card;
  }

  #action(panel: string, { label, options }: Action): HTMLElement {
    const press = (option: string) => this.#send({ type: "action", panel, text: label, option });
    if (!options) return button(label, () => press(""));
    const choices = options.map((option) => element("option", { value: option.value }, option.label));
    const menu = element(
      "select",
      { ariaLabel: label },
      element("option", { value: "", hidden: true }, label),
      ...choices,
    );
    menu.onchange = () => {
      press(menu.value);
      menu.value = "";
    };
    menu.value = "";
    return menu;
  }

  /** Returns the place of each plot on the stage. */
  frames(): Record<string, Rect> {
    const origin = this.node.getBoundingClientRect();
    const frames: Record<string, Rect> = {};
    for (const [name, { plot }] of this.#cards) {
      const { left, top, width, height } = plot.node.getBoundingClientRect();
      const [x, y] = [Math.round(left - origin.left), Math.round(top - origin.top)];
      frames[name] = { x, y, w: Math.floor(width), h: Math.floor(height) };
    }
    return frames;
  }

  show(frame: Frame): void {
    for (const [name, { plot }] of this.#cards) {
      const picture = frame.pictures?.[name];
      if (!picture) continue;
      setMarkup(plot.svg, picture.svg);
      if (!plot.dragsChanged(picture.drags)) continue;
      plot.drags.replaceChildren(
        ...picture.drags.map(({ x, y, w, h, live }) => {
          const region = element("div", { className: live ? "drag live" : "drag" });
          Object.assign(region.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
          return region;
        }),
      );
    }
    setMarkup(byId("equations"), frame.equations.join(""));
    this.node.classList.toggle("clickable", frame.clickable);
  }
}
