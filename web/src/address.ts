// Keeps the address bar and the run the same, in both directions.
import type { Form, Frame } from "./protocol";

// Safari allows 100 changes of history in 30 s. Edits closer than this, as in a drag, share one entry.
const SPACING_MS = 350;

export class Address {
  /** Cleared while the address is as it was typed or followed, so that it is not rewritten. */
  ours = false;
  /** The fragment that was last written or followed. Any other is the viewer's, and must not be overwritten. */
  #known = "";
  #wanted = "";
  #edits = 0;
  #lastEdit = Number.NEGATIVE_INFINITY;
  #newEntry = false;
  #timer: number | undefined;

  constructor(open: (link: string) => void) {
    const follow = () => {
      this.ours = this.#newEntry = false;
      this.#lastEdit = Number.NEGATIVE_INFINITY;
      this.#known = location.hash;
      open(location.hash);
    };
    addEventListener("hashchange", follow);
    follow();
  }

  show(form: Form, frame: Frame): void {
    if (form.edits !== this.#edits) {
      this.#newEntry ||= performance.now() - this.#lastEdit > SPACING_MS;
      this.#lastEdit = performance.now();
      this.#edits = form.edits;
    }
    if (frame.opening) return;
    this.#wanted = `#${form.address}${frame.pausedAt && `&step=${frame.pausedAt}`}`;
    if (this.#timer === undefined) this.#write();
  }

  #write(): void {
    this.#timer = undefined;
    if (this.ours && location.hash === this.#known && this.#wanted !== this.#known) {
      history[this.#newEntry ? "pushState" : "replaceState"](null, "", this.#wanted);
      this.#known = location.hash;
      this.#timer = window.setTimeout(() => this.#write(), SPACING_MS);
    }
    this.#newEntry = false;
  }
}
