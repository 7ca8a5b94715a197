// Keeps the address bar and the run the same, in both directions.
import type { Form, Frame } from "./protocol";

// Safari allows 100 changes of history in 30 s. Changes closer than this share one entry.
const SPACING_MS = 350;

export class Address {
  /** Cleared while the address is as it was typed or followed, so that it is not rewritten. */
  ours = false;
  #edits = 0;
  #wanted = "";
  #newEntry = false;
  #timer: number | undefined;

  constructor(open: (link: string) => void) {
    const follow = () => {
      this.ours = false;
      open(location.hash);
    };
    addEventListener("hashchange", follow);
    follow();
  }

  show(form: Form, frame: Frame): void {
    this.#newEntry ||= form.edits !== this.#edits && this.#timer === undefined;
    this.#edits = form.edits;
    const settled = !frame.opening && frame.notice.kind !== "error";
    if (!settled) return;
    this.#wanted = `#${form.address}${frame.pausedAt && `&step=${frame.pausedAt}`}`;
    if (this.#timer === undefined) this.#write();
  }

  #write(): void {
    this.#timer = undefined;
    if (this.ours && this.#wanted !== location.hash) {
      history[this.#newEntry ? "pushState" : "replaceState"](null, "", this.#wanted);
      this.#timer = window.setTimeout(() => this.#write(), SPACING_MS);
    }
    this.#newEntry = false;
  }
}
