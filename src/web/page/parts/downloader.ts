// A choice of format, the button that saves it, and the command that would.

import type { Catalogue, Format, Work } from "../worker/types";
import { commandFor } from "./command";
import { button, card, div, h, labelled } from "./dom";
import { save } from "./files";
import { Runner } from "./runner";

const COMMON = ["pdf", "png", "svg", "html"];
/** In milliseconds. */
const CONFIRMATION = 1500;

export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      element.textContent = "Copied";
      setTimeout(() => (element.textContent = label), CONFIRMATION);
    } catch {
      // The clipboard is closed to a page that is served without HTTPS.
      prompt("Copy this:", text());
    }
  };
  const element = button(label, copy, "quiet");
  return element;
}

export class Downloader {
  readonly element: HTMLElement;
  readonly #select = h("select");
  readonly #command = h("code", { className: "command" });
  readonly #runner = new Runner();
  readonly #catalogue: Catalogue;
  readonly #workFor: (format: Format) => Work | undefined;

  constructor(catalogue: Catalogue, usual: string, workFor: (format: Format) => Work | undefined) {
    [this.#catalogue, this.#workFor] = [catalogue, workFor];
    const { formats } = catalogue;
    const group = (label: string, isCommon: boolean): HTMLElement => {
      const members = formats.filter(({ name }) => COMMON.includes(name) === isCommon);
      const options = members.map(
        ({ name, help }) => new Option(`${name} – ${help.split(";")[0] ?? ""}`, name),
      );
      return h("optgroup", { label }, ...options);
    };
    this.#select.append(group("To print and share", true), group("For other programs", false));
    this.#select.value = usual;
    this.#select.onchange = () => this.update();

    const download = async (): Promise<void> => {
      const work = this.#work();
      const written = work && (await this.#runner.run("write", work));
      if (written) save(written.file);
    };
    this.element = card(
      "Take it with you",
      div("row end", labelled("Format", this.#select), button("Download", download, "primary")),
      this.#runner.element,
      div(
        "row spread",
        h("h3", {}, "As a command"),
        copyButton("Copy command", () => this.#command.textContent),
      ),
      this.#command,
    );
  }

  /** Shows the command for the options as they are now, and drops what was said of the last download. */
  update(): void {
    this.#runner.say();
    const work = this.#work();
    const words = work ? commandFor(work, this.#catalogue.keys[work.verb]) : [];
    // A line may break between words, but not at a flag's dashes.
    this.#command.replaceChildren(...words.flatMap((word) => [" ", h("span", {}, word)]).slice(1));
  }

  #work(): Work | undefined {
    const format = this.#catalogue.formats.find(({ name }) => name === this.#select.value);
    return format && this.#workFor(format);
  }
}
