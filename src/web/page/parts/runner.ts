// Runs jobs, and shows their progress, a button that cancels them, and the engine's messages.

import type { Input, Job, Result } from "../worker/jobs";
import { button, capitalised, div, h, withCode } from "./dom";
import { Engine } from "./engine";

/** In milliseconds. Quicker work shows no bar. */
const PATIENCE = 250;

export class Runner {
  readonly #engine = new Engine();
  readonly #stage = h("span");
  readonly #bar = h("progress", { ariaLabel: "Progress" });
  readonly #progress = div(
    "progress",
    this.#stage,
    this.#bar,
    button("Cancel", () => this.#cancel()),
  );
  readonly #messages = h("div", { className: "messages", ariaLive: "polite" });
  readonly element = div("runner", this.#progress, this.#messages);
  readonly #onFailure: (() => void) | undefined;
  #timer: number | undefined;

  /** `onFailure` hears of a job that is refused or cancelled, but not of one that a newer one replaces. */
  constructor(onFailure?: () => void) {
    this.#onFailure = onFailure;
    this.#progress.hidden = true;
  }

  /** Gives nothing if the job does not succeed. Messages that match `unwanted` are left out. */
  async run<Name extends Job>(
    job: Name,
    input: Input<Name>,
    unwanted?: RegExp,
  ): Promise<Result<Name> | undefined> {
    this.element.ariaBusy = "true";
    this.#stage.textContent = "Working…";
    this.#bar.removeAttribute("value");
    this.#timer ??= window.setTimeout(() => {
      this.#progress.hidden = false;
      this.say();
    }, PATIENCE);
    const reply = await this.#engine.run(job, input, ({ stage, done, total }) => {
      this.#stage.textContent = `${capitalised(stage)}…`;
      if (total) this.#bar.value = done / total;
      else this.#bar.removeAttribute("value");
    });
    const isWanted = (line: string): boolean => !unwanted?.test(line);
    if (reply) this.#finish(reply.notes.filter(isWanted), reply.result !== undefined);
    return reply?.result;
  }

  /** Replaces the messages. A line may begin with `error:`, `warning:` or `note:`. */
  say(...lines: string[]): void {
    const paragraphs = lines.map((line) => {
      const [, kind = "note", words = line] = /^(error|warning|note): (.*)$/s.exec(line) ?? [];
      const properties = { className: kind, role: kind === "error" ? "alert" : null };
      return h("p", properties, h("b", {}, `${capitalised(kind)}: `), ...withCode(words));
    });
    this.#messages.replaceChildren(...paragraphs);
  }

  #cancel(): void {
    this.#engine.cancel();
    this.#finish(["note: cancelled."], false);
  }

  #finish(lines: string[], hasSucceeded: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#progress.hidden = true;
    this.element.ariaBusy = null;
    this.say(...lines);
    if (!hasSucceeded) this.#onFailure?.();
  }
}
