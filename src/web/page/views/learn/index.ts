import { Chooser } from "../../parts/chooser";
import { button, card, div, h } from "../../parts/dom";
import { copyButton } from "../../parts/downloader";
import { Form } from "../../parts/form";
import { Runner } from "../../parts/runner";
import { onThemeChange, screen, theme, type View } from "../../parts/view";
import type { Lesson, Sketch } from "../../worker/jobs/learn";
import type { Catalogue, Options } from "../../worker/types";
import { answerCard } from "./answer";
import { Panels } from "./panels";
import { Pencil } from "./pencil";
import { Stepper } from "./stepper";

/** The searches of a first course. */
const SEARCHES = ["dfs", "bfs", "dijkstra"];
/** The key of the address that lists the changed walls. */
const FLIPPED = "walls";

/** The keys of `solve`, with only the choices that a lesson needs. */
function searchForm({ keys }: Catalogue, onchange: () => unknown): Form {
  const offered: Partial<Record<string, string[]>> = { algorithm: SEARCHES, order: ["forward", "reverse"] };
  const narrowed = keys.solve.map((key) => ({
    ...key,
    choices: offered[key.name]?.map((name): [string, string] => [name, ""]) ?? key.choices,
  }));
  return new Form(narrowed, onchange);
}

export function learnView(catalogue: Catalogue): View {
  let lesson: Lesson | undefined;
  /** Each change of a wall, in order; and those that the engine has accepted. */
  let [flipped, accepted]: [number[], number[]] = [[], []];

  const chooser = new Chooser(catalogue, "size=5x4&algorithm=wilson&braid=0.3", () => {
    accepted = [];
    change([]);
  });
  const search = searchForm(catalogue, update);
  const runner = new Runner(() => {
    if (flipped.length > accepted.length) flipped = accepted;
    else panels.maze.markStale();
    remember();
  });
  const sketch = (): Sketch => ({ source: chooser.source, flipped });
  const answer = answerCard(sketch);
  const undo = button("Undo", () => change(flipped.slice(0, -1)), "quiet");
  const panels = new Panels(div("row spread", h("small", {}, "Tap or drag to draw and erase walls."), undo));
  const pencil = new Pencil(panels.maze, (slot) => change([...flipped, slot]));
  const stepper = new Stepper((moment) => {
    if (lesson) panels.show(lesson, moment);
  });
  const algorithm = search.row("algorithm", "Search");
  const [order, push] = [search.row("order", "Neighbours"), search.row("push", "Push")];

  function remember(): void {
    chooser.writeAddress("learn", { [FLIPPED]: flipped.join(".") });
    undo.ariaDisabled = String(flipped.length === 0);
  }

  function change(slots: number[]): void {
    flipped = slots;
    answer.clear();
    void update();
  }

  async function update(): Promise<void> {
    remember();
    const name = search.options.get("algorithm") ?? "dfs";
    [order.hidden, push.hidden] = [name === "dijkstra", name !== "dfs"];
    const options: Options = [["algorithm", name]];
    for (const [key, value] of search.options) {
      if ((key === "order" && !order.hidden) || (key === "push" && !push.hidden)) options.push([key, value]);
    }
    const reply = await runner.run("lesson", { sketch: sketch(), search: options, theme: theme() });
    if (!reply) return;
    [lesson, accepted] = [reply, flipped];
    pencil.load(reply);
    stepper.load(reply.operations, reply.path, name === "dfs");
  }

  search.load(search.options);
  onThemeChange(update);
  const cards = div(
    "desk",
    card("Step through a search", stepper.element, div("row", algorithm, order, push)),
    answer.element,
    card(
      "Another maze",
      chooser.element,
      copyButton("Copy link", () => location.href),
    ),
  );
  const lead = "A maze is a graph, and a graph is a matrix. Change a wall, and watch all three.";
  return {
    element: screen("learn", "Learn how a search works", lead, runner.element, panels.element, cards),
    show(options) {
      const isLink = options.size > 0;
      const slots = options.get(FLIPPED)?.split(".").map(Number).filter(Number.isInteger) ?? [];
      options.delete(FLIPPED);
      chooser.show(options);
      if (isLink && slots.join() !== flipped.join()) change(slots);
      remember();
    },
  };
}
