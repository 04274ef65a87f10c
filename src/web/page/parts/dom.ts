// Builds elements. A string always becomes text, never markup.

export type Child = Node | string | false | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return h("div", { className }, ...children);
}

export function button(label: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, label);
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return h("section", { className: "card", ariaLabel: title }, h("h2", {}, title), ...children);
}

export function fold(title: string, ...children: Child[]): HTMLDetailsElement {
  return h("details", {}, h("summary", {}, title), div("fields", ...children));
}

let lastId = 0;

/** A control under its label, with its help below. */
export function labelled(label: string, control: HTMLElement, ...help: Child[]): HTMLElement {
  control.id = `control-${++lastId}`;
  const note = help.length > 0 && h("small", { id: `help-${lastId}` }, ...help);
  if (note) control.setAttribute("aria-describedby", note.id);
  return div("field", h("label", { htmlFor: control.id }, label), control, note);
}

const SPELLED_OUT: Partial<Record<string, string>> = { dfs: "Depth first", bfs: "Breadth first" };

/** Radio buttons in a row. */
export function segments(legend: string, values: string[], onpick: (value: string) => void): Segments {
  const name = `group-${++lastId}`;
  const radios = values.map((value) =>
    h("input", { type: "radio", name, value, onchange: () => onpick(value) }),
  );
  const labels = radios.map((radio) =>
    h("label", {}, radio, h("span", {}, SPELLED_OUT[radio.value] ?? capitalised(radio.value))),
  );
  return {
    element: h("fieldset", { className: "field wide" }, h("legend", {}, legend), div("segments", ...labels)),
    select(value) {
      for (const radio of radios) radio.checked = radio.value === value;
    },
  };
}

export interface Segments {
  element: HTMLElement;
  select(value: string): void;
}

/** The engine puts the name of an option in backticks. */
export function withCode(message: string): Child[] {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
