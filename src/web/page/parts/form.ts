// Controls for a verb's options, built from what the engine says of each key.

import type { Key, NamedFile } from "../worker/types";
import { button, capitalised, div, h, labelled, segments, withCode } from "./dom";
import { filePicker, readFiles } from "./files";

/** Stands between the values of a key that repeats. */
const SEPARATOR = ";";
const ON = ["true", "yes", "on"];

export function isOn(value: string | null): boolean {
  return ON.includes(value?.toLowerCase() ?? "");
}

export class Form {
  options = new URLSearchParams();
  /** What was picked for the keys that name a file. */
  readonly #files = new Map<string, NamedFile>();
  /** Each brings a control up to date with the options. */
  readonly #readers: (() => void)[] = [];
  readonly #unplaced: Set<Key>;

  constructor(
    readonly keys: Key[],
    readonly onchange: () => unknown,
  ) {
    this.#unplaced = new Set(keys);
  }

  get files(): NamedFile[] {
    return [...this.#files]
      .filter(([key, { name }]) => this.options.get(key) === name)
      .map(([, file]) => file);
  }

  /** Replaces the options, without `onchange`. */
  load(options: URLSearchParams): void {
    this.options = options;
    for (const read of this.#readers) read();
  }

  /** An empty value leaves the key to its default. */
  set(name: string, ...values: string[]): void {
    this.options.delete(name);
    for (const value of values.filter(Boolean)) this.options.append(name, value);
    this.onchange();
  }

  /** A control with a label of the page's own, and no help. */
  field(name: string, label: string, usual?: string): HTMLElement {
    return this.#control(this.#take(name), label, usual, []);
  }

  /** A control, with its help, for each key under a heading that has none yet. */
  rest(heading: string): HTMLElement[] {
    const keys = [...this.#unplaced].filter((key) => key.heading === heading);
    return keys.map((key) => {
      const [, words = "", usual] = /^(.*?)(?: \[default: (.*)\])?$/.exec(key.help) ?? [];
      const help = words.replace("; see below", "").replace("repeatable", `put ${SEPARATOR} between several`);
      const label = capitalised(key.name.replaceAll("-", " "));
      return this.#control(this.#take(key.name), label, usual, withCode(help));
    });
  }

  /** All of a key's choices in a row. The first is its default. */
  row(name: string, label: string, onpick = (value: string): void => this.set(name, value)): HTMLElement {
    const values = this.#take(name).choices.map(([value]) => value);
    const row = segments(label, values, onpick);
    this.#readers.push(() => row.select(this.options.get(name) ?? values[0] ?? ""));
    return row.element;
  }

  /** The shape and the size. A round maze has only a number of rings. */
  layout(): HTMLElement[] {
    this.#take("size");
    const side = (): HTMLInputElement =>
      h("input", { type: "number", min: "1", placeholder: "auto", oninput: write });
    const isRound = (): boolean => this.options.get("shape") === "round";
    const write = (): void => {
      const sides = isRound() ? [rings] : [columns, rows];
      this.set(
        "size",
        sides
          .map(({ value }) => value)
          .filter(Boolean)
          .join("x"),
      );
    };
    const [columns, rows, rings] = [side(), side(), side()];
    const fields = [labelled("Columns", columns), labelled("Rows", rows), labelled("Rings", rings)];
    const read = (): void => {
      const [width = "", height = width] = (this.options.get("size") ?? "").split("x");
      [columns.value, rows.value, rings.value] = [width, height, height];
      for (const field of fields) field.hidden = field.contains(rings) !== isRound();
    };
    this.#readers.push(read);
    const shape = this.row("shape", "Shape", (value) => {
      this.options.set("shape", value);
      read();
      write();
    });
    return [shape, ...fields];
  }

  #take(name: string): Key {
    const key = this.keys.find((key) => key.name === name);
    if (!key) throw new Error(`the engine has no key ${name}`);
    this.#unplaced.delete(key);
    return key;
  }

  #control(
    key: Key,
    label: string,
    usual: string | undefined,
    help: ReturnType<typeof withCode>,
  ): HTMLElement {
    if (key.valueName === "FILE") return this.#file(key, label, help);
    if (key.valueName === null) {
      const box = h("input", {
        type: "checkbox",
        onchange: () => this.set(key.name, box.checked ? "true" : ""),
      });
      this.#readers.push(() => (box.checked = isOn(this.options.get(key.name))));
      const field = labelled(label, box, ...help);
      field.classList.add("switch");
      return field;
    }
    const choices = key.choices.map(([value, title]) => h("option", { value, title }, value));
    const control =
      choices.length > 0
        ? h("select", {}, h("option", { value: "" }, usual ?? "none"), ...choices)
        : h("input", {
            type: "text",
            placeholder: usual ?? key.valueName,
            autocapitalize: "off",
            spellcheck: false,
          });
    control.oninput = () => {
      this.set(
        key.name,
        ...(key.repeats ? control.value.split(SEPARATOR).map((part) => part.trim()) : [control.value]),
      );
    };
    this.#readers.push(() => {
      // What the user is typing is left as it is.
      if (document.activeElement !== control || !key.repeats) {
        control.value = this.options.getAll(key.name).join(`${SEPARATOR} `);
      }
    });
    return labelled(label, control, ...help);
  }

  #file(key: Key, label: string, help: ReturnType<typeof withCode>): HTMLElement {
    const name = h("span", { className: "file-name" });
    const choose = (file?: NamedFile): void => {
      if (file) this.#files.set(key.name, file);
      this.set(key.name, file?.name ?? "");
      read();
    };
    const remove = button("Remove", () => choose());
    const read = (): void => {
      name.textContent = this.options.get(key.name);
      remove.hidden = !this.options.has(key.name);
    };
    this.#readers.push(read);
    const pick = (files: File[]): Promise<void> =>
      readFiles(files).then(
        ([file]) => choose(file),
        (cause: unknown) => name.replaceChildren(String(cause)),
      );
    const row = div("row", filePicker("Choose a file", pick, false), name, remove);
    return h("fieldset", { className: "field" }, h("legend", {}, label), row, h("small", {}, ...help));
  }
}
