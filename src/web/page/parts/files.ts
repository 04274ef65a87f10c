// Files on their way in from the user, and out again.

import type { NamedFile } from "../worker/types";
import { h } from "./dom";

const TYPES: Partial<Record<string, string>> = {
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
  pdf: "application/pdf",
};

/** In milliseconds. A browser may ask where to save a file before it reads it. */
const DOWNLOAD_LIFE = 60_000;

export function urlOf({ name, bytes }: NamedFile): string {
  const type = TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  return URL.createObjectURL(new Blob([bytes], { type }));
}

export function save(file: NamedFile): void {
  const href = urlOf(file);
  h("a", { href, download: file.name.split("/").pop() ?? "" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
}

export function textFile(name: string, text: string): NamedFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

export async function readFiles(files: Iterable<File>): Promise<NamedFile[]> {
  const read = async (file: File): Promise<NamedFile> => {
    try {
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    } catch {
      throw new Error(`${file.name}: the browser cannot read this; it may be a folder, or too large`);
    }
  };
  return Promise.all([...files].map(read));
}

/** A file input that looks like a button. */
export function filePicker(label: string, onpick: (files: File[]) => unknown, multiple = true): HTMLElement {
  const input = h("input", { type: "file", multiple });
  input.onchange = () => {
    if (input.files?.length) onpick([...input.files]);
    // Otherwise the same file could not be picked again after it has changed.
    input.value = "";
  };
  return h("label", { className: "button picker" }, input, label);
}

const SAMPLES = import.meta.glob<string>("../../../../samples/*.{jpg,svg,txt,yaml}", {
  query: "?url",
  import: "default",
  eager: true,
});

/** Files of the repository's `samples` folder, which are served with the page. */
export async function readSamples(...names: string[]): Promise<NamedFile[]> {
  const read = async (name: string): Promise<File> => {
    const response = await fetch(SAMPLES[`../../../../samples/${name}`] ?? name).catch(() => undefined);
    if (!response?.ok) throw new Error(`${name}: this sample could not be fetched; check the connection`);
    return new File([await response.blob()], name);
  };
  return readFiles(await Promise.all(names.map(read)));
}
