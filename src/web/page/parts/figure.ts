// Shows one of the engine's pictures, with a layer over it that has the same coordinates.

import type { NamedFile, Point } from "../worker/types";
import { h, svg } from "./dom";
import { urlOf } from "./files";

/** A larger picture could take the whole tab down. */
const MOST_PIXELS = 100e6;
/** Where a PNG has its width, which its height follows. */
const PNG_WIDTH_AT = 16;
/** A picture with fewer pixels across is enlarged without smoothing. */
const COARSE_WIDTH = 300;

/** A vertex in a drawing. */
export interface Badge {
  at: Point;
  /** Its disc and its name. */
  parts: Element[];
}

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

/** The first of the items with the least score. */
export function least<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let [best, bestScore]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const own = score(item);
    if (own < bestScore) [best, bestScore] = [item, own];
  }
  return best;
}

function isTooLarge({ name, bytes }: NamedFile): boolean {
  if (!name.endsWith(".png")) return false;
  const header = new DataView(bytes.buffer, bytes.byteOffset + PNG_WIDTH_AT);
  return header.getUint32(0) * header.getUint32(4) > MOST_PIXELS;
}

export class Figure {
  readonly overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  readonly element: HTMLElement;
  #shown: Element = h("span");
  #latest: NamedFile | undefined;

  constructor(label: string, role = "img") {
    this.element = h("div", { className: "figure", role, ariaLabel: label }, this.#shown, this.overlay);
  }

  /** Dims a picture that no longer shows what was asked for, until the next one comes. */
  markStale(): void {
    this.element.classList.add("stale");
  }

  /** The old picture stays until the new one is ready. */
  async showImage(file: NamedFile): Promise<void> {
    this.#latest = file;
    const image = h("img", { alt: "" });
    if (!isTooLarge(file)) image.src = urlOf(file);
    const isDecoded = await image.decode().then(
      () => true,
      () => false,
    );
    if (this.#latest !== file) {
      URL.revokeObjectURL(image.src);
    } else if (isDecoded) {
      image.classList.toggle("coarse", !file.name.endsWith(".svg") && image.naturalWidth < COARSE_WIDTH);
      this.#swap(image, image.naturalWidth, image.naturalHeight);
    } else {
      this.#swap(h("p", {}, "This is too large to show here. You can still download it."), 1, 1);
      this.markStale();
    }
  }

  /** Shows an SVG as elements, and returns its vertices by their names. */
  showDrawing(file: NamedFile): Map<string, Badge> {
    this.#latest = file;
    const parsed = new DOMParser().parseFromString(new TextDecoder().decode(file.bytes), "image/svg+xml");
    const drawing = parsed.documentElement;
    this.#swap(drawing, Number(drawing.getAttribute("width")), Number(drawing.getAttribute("height")));
    // A vertex is a disc, a rim and a name, in that order. Other text, such as a weight, has no rim.
    const badges = new Map<string, Badge>();
    for (const text of drawing.querySelectorAll("path[fill=none] + text")) {
      const disc = text.previousElementSibling?.previousElementSibling;
      const at: Point = [Number(text.getAttribute("x")), Number(text.getAttribute("y"))];
      if (disc) badges.set(text.textContent, { at, parts: [disc, text] });
    }
    return badges;
  }

  /** Where in the picture the pointer is. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.overlay.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** Follows a mouse, a pen or a finger from when it is put down until it is lifted. */
  onDrag(follow: (at: Point, isFirst: boolean) => void): void {
    this.element.classList.add("draggable");
    this.element.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.element.setPointerCapture(event.pointerId);
      follow(this.pointOf(event), true);
    };
    this.element.onpointermove = (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) follow(this.pointOf(event), false);
    };
  }

  #swap(shown: Element, width: number, height: number): void {
    if (this.#shown instanceof HTMLImageElement) URL.revokeObjectURL(this.#shown.src);
    this.#shown.replaceWith(shown);
    this.#shown = shown;
    this.overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.element.style.setProperty("--proportions", String(width / height));
    this.element.classList.remove("stale");
  }
}
