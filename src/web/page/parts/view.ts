import type { Options } from "../worker/types";
import { type Child, div, h } from "./dom";

/** One of the screens. */
export interface View {
  element: HTMLElement;
  /** Is called with the options of the address each time that this leads here. */
  show?(options: URLSearchParams): void;
}

export function screen(className: string, title: string, lead: string, ...children: Child[]): HTMLElement {
  return div(`screen ${className}`, div("intro", h("h1", {}, title), h("p", {}, lead)), ...children);
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** The options that make a picture suit the page. */
export function theme(): Options {
  return darkScheme.matches ? [["theme", "dark"]] : [];
}

export function onThemeChange(redraw: () => unknown): void {
  darkScheme.addEventListener("change", redraw);
}
