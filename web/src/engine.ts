// The page's end of the worker.
import type { Command } from "./protocol";

export type Answer<T> = { value: T; marks: Uint8Array };

export class Engine {
  readonly #worker = new Worker("worker.js");
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #waiting = new Map<number, { resolve(answer: Answer<never>): void; reject(error: Error): void }>();
  #lastId = 0;
  #failure: Error | undefined;

  constructor(onFailure: (message: string) => void) {
    this.#worker.onmessage = ({ data }: MessageEvent<{ json: string; marks: Uint8Array }>) => {
      const { id, value, error } = JSON.parse(data.json) as { id: number; value: never; error?: string };
      const caller = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) caller?.reject(new Error(error));
      else caller?.resolve({ value, marks: data.marks });
    };
    this.#worker.onerror = (event) => {
      this.#failure ??= new Error(`The engine has stopped (${event.message ?? "it did not load"}). Reload the page.`);
      onFailure(this.#failure.message);
      for (const caller of this.#waiting.values()) caller.reject(this.#failure);
    };
  }

  send(command: Command, id = 0): void {
    this.#worker.postMessage(JSON.stringify({ ...command, id, calm: this.#calm.matches }));
  }

  ask<T>(command: Command): Promise<Answer<T>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#waiting.set(++this.#lastId, { resolve, reject });
      this.send(command, this.#lastId);
    });
  }
}
