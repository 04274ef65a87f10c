// Goes forwards and backwards through the operations of a search.

import { button, counted, div, h, labelled } from "../../parts/dom";
import type { Operation } from "../../worker/jobs/learn";

/** In milliseconds. */
const PACE = 600;

/** A search after so many operations. */
export interface Moment {
  /** The stack or the queue, oldest first. */
  held: string[];
  popped: Set<string>;
  last: Operation | undefined;
  isFinished: boolean;
}

function replay(operations: Operation[], count: number): Moment {
  const [held, popped] = [[] as string[], new Set<string>()];
  for (const { op, node } of operations.slice(0, count)) {
    if (op === "push") {
      held.push(node);
    } else {
      if (held.includes(node)) held.splice(held.lastIndexOf(node), 1);
      popped.add(node);
    }
  }
  return { held, popped, last: operations[count - 1], isFinished: count === operations.length };
}

export class Stepper {
  readonly element: HTMLElement;
  readonly #slider = h("input", { type: "range", min: "0", max: "0", oninput: () => this.#go(this.#count) });
  readonly #play = button("Run", () => this.#toggle());
  readonly #caption = h("p", { className: "caption", role: "status" });
  readonly #holder = h("h3");
  readonly #held = h("ol", { className: "held" });
  readonly #onstep: (moment: Moment) => void;
  #operations: Operation[] = [];
  #path: string[] = [];
  #timer: number | undefined;

  constructor(onstep: (moment: Moment) => void) {
    this.#onstep = onstep;
    const controls = div(
      "row",
      button("Back", () => this.#go(this.#count - 1)),
      button("Step", () => this.#go(this.#count + 1), "primary"),
      this.#play,
      button("To the end", () => this.#go(this.#operations.length)),
    );
    this.element = div(
      "stack",
      controls,
      labelled("Operations", this.#slider),
      this.#caption,
      this.#holder,
      this.#held,
    );
  }

  /** A search that had been run to its end stays there, so that its path follows each new wall. */
  load(operations: Operation[], path: string[], keepsAStack: boolean): void {
    const wasFinished = this.#count > 0 && this.#count === this.#operations.length;
    [this.#operations, this.#path] = [operations, path];
    this.#slider.max = String(operations.length);
    this.#holder.textContent = this.#held.ariaLabel = keepsAStack
      ? "Stack, bottom first"
      : "Queue, oldest first";
    this.#go(wasFinished ? operations.length : 0);
  }

  get #count(): number {
    return this.#slider.valueAsNumber;
  }

  #go(count: number): void {
    this.#pause();
    this.#show(count);
  }

  #show(count: number): void {
    // The slider keeps the count within bounds.
    this.#slider.valueAsNumber = count;
    const moment = replay(this.#operations, this.#count);
    const { held, last, isFinished } = moment;
    const tally = `${this.#count} of ${counted(this.#operations.length, "operation")}`;
    const ending = this.#path.length > 0 ? `Path: ${this.#path.join(", ")}` : "There is no path.";
    this.#caption.replaceChildren(
      h("b", {}, tally),
      last ? `: ${last.op} ${last.node}. ` : ". ",
      isFinished ? ending : "",
    );
    this.#held.replaceChildren(...held.map((name) => h("li", {}, name)));
    if (isFinished) this.#pause();
    this.#onstep(moment);
  }

  #toggle(): void {
    if (this.#timer !== undefined) {
      this.#pause();
      return;
    }
    this.#play.textContent = "Pause";
    this.#timer = window.setInterval(() => this.#show(this.#count + 1), PACE);
    this.#show(this.#count === this.#operations.length ? 1 : this.#count + 1);
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#play.textContent = "Run";
  }
}
