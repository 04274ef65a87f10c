// The maze of a lesson or a game: made from a few options, or handed over by another screen.

import type { Catalogue, Work } from "../worker/types";
import { freshSeed, writeAddress } from "./address";
import { button, div, fold } from "./dom";
import { Form } from "./form";

let handed: Work | undefined;

/** Goes to a screen with the maze that this work makes or reads. */
export function handOver(screen: "learn" | "play", work: Work): void {
  handed = work;
  location.hash = screen;
}

export class Chooser {
  readonly element: HTMLElement;
  readonly #form: Form;
  readonly #usual: string;
  readonly #onchange: () => unknown;
  #given: Work | undefined;
  #isNew = true;

  /** `usual` has the options for a visitor who brings none. */
  constructor(catalogue: Catalogue, usual: string, onchange: () => unknown) {
    [this.#usual, this.#onchange] = [usual, onchange];
    const form = (this.#form = new Form(catalogue.keys.gen, () => {
      if (this.#given?.verb !== "gen") this.#given = undefined;
      onchange();
    }));
    const renew = (): void => {
      form.set("seed", freshSeed());
      form.load(form.options);
    };
    const rarer = [
      form.field("algorithm", "Algorithm", "backtracker"),
      form.field("braid", "Loops, from 0 to 1", "0"),
    ];
    this.element = div(
      "stack",
      div("fields pairs", ...form.layout()),
      button("New maze", renew),
      fold("More options", ...rarer, form.field("seed", "Seed")),
    );
  }

  get source(): Work {
    if (this.#given && this.#given.verb !== "gen") return this.#given;
    // A maze that changed with each run could not be drawn on, or linked to.
    if (!this.#form.options.has("seed")) this.#form.options.set("seed", freshSeed());
    return { verb: "gen", options: [...this.#form.options], files: this.#given?.files ?? [] };
  }

  /** Takes the maze of an address, unless that names none or the present one. */
  show(options: URLSearchParams): void {
    const isOther = options.size > 0 && options.toString() !== this.#form.options.toString();
    if (!handed && !isOther && !this.#isNew) return;
    [this.#given, handed, this.#isNew] = [handed, undefined, false];
    const asked = this.#given?.verb === "gen" ? new URLSearchParams(this.#given.options) : options;
    this.#form.load(asked.size > 0 ? asked : new URLSearchParams(`${this.#usual}&seed=${freshSeed()}`));
    this.#onchange();
  }

  /** A maze from a file has no address. */
  writeAddress(screen: string, more: Record<string, string> = {}): void {
    const { verb, options } = this.source;
    const others = Object.entries(more).filter(([, value]) => value);
    writeAddress(screen, new URLSearchParams(verb === "gen" ? [...options, ...others] : []));
  }
}
