// The one tooltip, for the values of marks and for help.
import { byId, setText } from "./dom";
import type { Point } from "./protocol";

const tip = byId("tip");
let helping = false;

function place(text: string, at: Point): void {
  const gap = 14;
  tip.hidden = !text;
  if (!text) return;
  setText(tip, text);
  const x = Math.min(at.x + gap, innerWidth - tip.offsetWidth - 6);
  const below = at.y + gap + tip.offsetHeight < innerHeight;
  tip.style.translate = `${Math.max(6, x)}px ${below ? at.y + gap : at.y - gap - tip.offsetHeight}px`;
}

export function showValue(text: string, at: Point): void {
  if (!helping) place(text, at);
}

/** Shows help while the pointer or the keyboard is on a node. */
export function explain(node: HTMLElement, help: string): void {
  const show = () => {
    const box = node.getBoundingClientRect();
    helping = true;
    place(help, { x: box.left, y: box.bottom - 8 });
  };
  const hide = () => {
    helping = false;
    tip.hidden = true;
  };
  node.ariaDescription = help;
  for (const type of ["pointerenter", "focus", "click"]) node.addEventListener(type, show);
  for (const type of ["pointerleave", "blur"]) node.addEventListener(type, hide);
}
