// Builds a control for each parameter that the engine describes.
import { button, byId, element } from "./dom";
import type { Control, Option, Send } from "./protocol";
import { explain } from "./tip";

type Widget = { node: HTMLElement; show(value: string): void };
type Change = (value: string, also?: Record<string, string>) => void;

function buttonGroup(options: Option[], change: Change, className: string): Widget {
  const buttons = options.map((option) => button(option.label, () => change(option.value, option.also)));
  return {
    node: element("div", { className, role: "group" }, ...buttons),
    show(value) {
      for (const [k, node] of buttons.entries()) node.ariaPressed = String(options[k]?.value === value);
    },
  };
}

function menu(id: string, options: Option[], change: Change): Widget {
  const node = element("select", { id }, ...options.map(({ value, label }) => element("option", { value }, label)));
  node.onchange = () => change(node.value, options[node.selectedIndex]?.also);
  return { node, show: (value) => Object.assign(node, { value }) };
}

function field(id: string, control: Control, change: Change): Widget {
  const isText = control.kind === "text";
  const node = element("input", { id, spellcheck: false, autocomplete: "off", className: isText ? "" : "number" });
  node.placeholder = control.placeholder;
  if (!isText) node.inputMode = "decimal";
  // What is being typed is never overwritten.
  let typing = false;
  node.oninput = () => {
    typing = true;
  };
  node.onchange = () => {
    typing = false;
    change(node.value);
  };
  return {
    node,
    show(value) {
      if (!typing || document.activeElement !== node) node.value = value;
    },
  };
}

function slider(control: Control, change: Change): Widget {
  const node = element("input", { type: "range", ariaLabel: `${control.label} slider` });
  Object.assign(node, control.slider);
  node.oninput = () => change(node.value);
  return {
    node,
    show(value) {
      if (!node.matches(":active")) node.value = value;
    },
  };
}

function stepper(label: string, change: Change): Widget {
  let current = 0;
  const by = (sign: string, step: number, words: string) =>
    Object.assign(
      button(sign, () => change(String(current + step))),
      { ariaLabel: `${label}: ${words}` },
    );
  return {
    node: element("div", { className: "stepper" }, by("−", -1, "one less"), by("+", 1, "one more")),
    show(value) {
      current = Number(value);
    },
  };
}

function build(control: Control, send: Send): Widget {
  const change: Change = (value, also) => send({ type: "set", edit: { ...also, [control.name]: value } });
  const id = `control-${control.name}`;
  const options = control.options ?? [];
  const label = element("label", { htmlFor: id }, control.label);
  explain(label, control.help);
  const parts: Widget[] = [];
  if (control.kind !== "choice") {
    if (control.kind === "whole" && !control.slider && !options.length) parts.push(stepper(control.label, change));
    parts.push(field(id, control, change));
    if (control.slider) parts.push(slider(control, change));
    if (options.length) parts.push(buttonGroup(options, change, "presets"));
  } else if (options.length > 3) {
    parts.push(menu(id, options, change));
  } else {
    const group = buttonGroup(options, change, "segments");
    Object.assign(group.node, { id, ariaLabel: control.label });
    parts.push(group);
  }
  const node = element("div", { className: "control" }, label, ...parts.map((part) => part.node));
  node.dataset.name = control.name;
  node.querySelector(`#${id}`)?.setAttribute("aria-description", control.help);
  return {
    node,
    show(value) {
      for (const part of parts) part.show(value);
    },
  };
}

/** Keeps nodes that stay, and never moves them, so that focus and drags survive. */
function arrange(parent: HTMLElement, nodes: HTMLElement[]): void {
  for (const child of [...parent.children]) if (!nodes.includes(child as HTMLElement)) child.remove();
  for (const [k, node] of nodes.entries()) {
    if (parent.children[k] !== node) parent.insertBefore(node, parent.children[k] ?? null);
  }
}

export class Controls {
  readonly #widgets = new Map<string, Widget>();
  readonly #send: Send;

  constructor(send: Send) {
    this.#send = send;
  }

  show(lab: string, controls: Control[]): void {
    const nodeOf = (control: Control) => {
      const key = `${lab}.${control.name}`;
      const widget = this.#widgets.get(key) ?? build(control, this.#send);
      this.#widgets.set(key, widget);
      widget.show(control.value);
      return widget.node;
    };
    const folded = controls.filter((control) => !control.main);
    arrange(byId("main-controls"), controls.filter((control) => control.main).map(nodeOf));
    arrange(byId("more-controls"), folded.map(nodeOf));
    byId("more").hidden = folded.length === 0;
    byId("settings").hidden = controls.length === 0;
  }

  /** Marks the control that an error names, and no other. */
  blame(name: string): void {
    for (const { node } of this.#widgets.values()) node.classList.toggle("faulty", node.dataset.name === name);
  }
}
