// The box for errors, the verdict on a shared link, and the copied link.
import { byId, changeDetector, setText } from "./dom";
import type { Notice } from "./protocol";

export class Notices {
  readonly #box = byId("notice");
  readonly #link = byId<HTMLInputElement>("notice-link");
  readonly #changed = changeDetector();

  constructor() {
    byId("dismiss").onclick = () => this.say("", "");
  }

  /** Shows the engine's notice when there is a new one. */
  follow(notice: Notice): void {
    if (this.#changed(notice)) this.say(notice.kind, notice.text);
  }

  /** Takes away the copied link, which stands for a step that is about to be left. */
  moveOn(): void {
    if (this.#box.dataset.kind === "copied") this.say("", "");
  }

  say(kind: string, text: string, link = ""): void {
    this.#box.hidden = !text;
    this.#box.dataset.kind = kind;
    setText(byId("notice-text"), text);
    Object.assign(this.#link, { hidden: !link, value: link });
  }

  async copy(fragment: string): Promise<void> {
    const link = `${location.href.split("#")[0]}#${fragment}`;
    const length = link.length.toLocaleString("en");
    const caution = link.length > 2000 ? ` It has ${length} characters, which some mail and slide programs cut.` : "";
    try {
      await navigator.clipboard.writeText(link);
      this.say("copied", `Link copied. It opens this very run, at this step.${caution}`, link);
    } catch {
      this.say("copied", `Copy this link. It opens this very run, at this step.${caution}`, link);
      this.#link.select();
    }
  }
}
