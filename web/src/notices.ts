// The box for errors, the verdict on a shared link, and the copied link.
import { byId, changeDetector, setText } from "./dom";
import type { Notice, Send } from "./protocol";

export class Notices {
  readonly #box = byId("notice");
  readonly #link = byId<HTMLInputElement>("notice-link");
  readonly #changed = changeDetector();

  constructor(send: Send) {
    byId("dismiss").onclick = () => {
      this.#box.hidden = true;
      send({ type: "dismiss" });
    };
  }

  /** Shows the engine's notice. One of the page's own stays until that changes, or the run does. */
  follow(notice: Notice, revision: number): void {
    if (this.#changed([notice, revision])) this.say(notice.kind, notice.text);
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
