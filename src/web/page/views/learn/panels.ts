// The maze, its graph and its matrix, each coloured by the state of a search.

import { card, div, h } from "../../parts/dom";
import { type Badge, Figure } from "../../parts/figure";
import type { Lesson } from "../../worker/jobs/learn";
import type { Moment } from "./stepper";

function stateOf(name: string, { held, popped, last }: Moment): string {
  if (name === last?.node && last.op === "push") return "vertex newest";
  if (held.includes(name)) return "vertex waiting";
  return popped.has(name) ? "vertex popped" : "vertex";
}

function table({ names, matrix, path }: Lesson, moment: Moment): HTMLElement {
  if (!matrix) return h("p", {}, `A matrix of ${names.length} vertices is too large to read here.`);
  const heading = (name: string, scope: string): HTMLElement =>
    h("th", { scope, className: stateOf(name, moment) }, name);
  const rows = names.map((from, row) => {
    const next = moment.isFinished && path.includes(from) ? path[path.indexOf(from) + 1] : undefined;
    const cells = names.map((to, column) =>
      matrix[row]?.[column] === "1"
        ? h("td", { className: to === next ? "one taken" : "one" }, "1")
        : h("td", {}, "0"),
    );
    return h("tr", {}, heading(from, "row"), ...cells);
  });
  const top = h("tr", {}, h("td"), ...names.map((name) => heading(name, "col")));
  return h("table", {}, h("thead", {}, top), h("tbody", {}, ...rows));
}

export class Panels {
  readonly maze = new Figure(
    "The maze. The arrow keys pick a wall, and Enter draws or erases it.",
    "application",
  );
  readonly #graph = new Figure("The graph");
  readonly #matrix = h("div", { className: "matrix", tabIndex: 0, role: "group", ariaLabel: "The matrix" });
  readonly element: HTMLElement;
  #drawn: { lesson: Lesson; isFinished: boolean; badges: [string, Badge][] } | undefined;

  constructor(tools: HTMLElement) {
    const maze = card("Maze", this.maze.element, tools);
    this.element = div("panels", maze, card("Graph", this.#graph.element), card("Matrix", this.#matrix));
  }

  show(lesson: Lesson, moment: Moment): void {
    const { isFinished } = moment;
    if (this.#drawn?.lesson !== lesson || this.#drawn.isFinished !== isFinished) {
      const version = isFinished ? 1 : 0;
      const badges = [
        ...this.maze.showDrawing(lesson.maze[version]),
        ...this.#graph.showDrawing(lesson.graph[version]),
      ];
      this.#drawn = { lesson, isFinished, badges: badges.filter(([name]) => lesson.names.includes(name)) };
    }
    for (const [name, { parts }] of this.#drawn.badges) {
      for (const part of parts) part.setAttribute("class", stateOf(name, moment));
    }
    this.#matrix.replaceChildren(table(lesson, moment));
  }
}
