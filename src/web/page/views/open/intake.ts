// The ways in which a file comes in: picked, dropped, pasted, typed, or from the samples.

import { button, div, h, labelled } from "../../parts/dom";
import { filePicker, readFiles, readSamples, textFile } from "../../parts/files";
import type { NamedFile } from "../../worker/types";

const SAMPLES = { "a photo": "photo.jpg", "a grid": "eight-way.txt", "a matrix": "cheese.txt" };

export type Take = (files: Promise<NamedFile[]>) => unknown;

export function intake(take: Take): HTMLElement {
  const text = h("textarea", {
    rows: 4,
    wrap: "off",
    spellcheck: false,
    placeholder: "S . # .\n# . . .\n# # # E",
  });
  const samples = Object.entries(SAMPLES).map(([label, name]) =>
    button(label, () => take(readSamples(name)), "quiet"),
  );
  return div(
    "stack",
    div(
      "drop",
      filePicker("Choose a file or a photo", (files) => take(readFiles(files))),
      "or drop it here",
    ),
    labelled("Or paste a maze as text", text),
    div(
      "row spread",
      button("Read the text", () => take(Promise.resolve([textFile("pasted", text.value)]))),
      div("row tight", "Try", ...samples),
    ),
  );
}

/** Takes what is dropped on the page or pasted into it, while this element is shown. */
export function acceptDrops(element: HTMLElement, take: Take): void {
  const accept = (event: Event, data: DataTransfer | null): void => {
    if (!element.isConnected || !data?.files.length) return;
    event.preventDefault();
    take(readFiles(data.files));
  };
  document.addEventListener("dragover", (event) => {
    if (element.isConnected && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => accept(event, event.dataTransfer));
  document.addEventListener("paste", (event) => accept(event, event.clipboardData));
}
