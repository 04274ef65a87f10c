import { button, card, counted, div, h, labelled } from "../parts/dom";
import { filePicker, readFiles, readSamples, save, textFile } from "../parts/files";
import { Runner } from "../parts/runner";
import { screen, type View } from "../parts/view";
import type { Written } from "../worker/jobs/write";
import type { NamedFile } from "../worker/types";

const SAMPLES = [
  { name: "class-pack.yaml", title: "Class pack", about: "35 exercises with handouts and keys" },
  { name: "puzzle-book.yaml", title: "Puzzle book", about: "20 mazes in five shapes and sizes" },
  { name: "childrens-book.yaml", title: "Children’s book", about: "100 pages of tubes, animals and words" },
  { name: "adults-book.yaml", title: "Adults’ book", about: "100 pages, with weaves and levels" },
] as const;
/** What those recipes name. */
const ARTWORK = ["mouse.svg", "cheese.svg", "heart.txt"];
const RECIPE = /\.ya?ml$/i;
const MOST_LISTED = 200;

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function listing({ file, contents }: Written): HTMLElement {
  const items = contents
    .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .slice(0, MOST_LISTED)
    .map(({ name, size }) => h("li", {}, h("span", {}, name), h("small", {}, sizeOf(size))));
  if (contents.length > MOST_LISTED) items.push(h("li", {}, `and ${contents.length - MOST_LISTED} more`));
  return div(
    "stack",
    h(
      "p",
      { role: "status" },
      `Made ${counted(contents.length, "file")}, ${sizeOf(file.bytes.length)} to download.`,
    ),
    button(`Download ${file.name.split("/").pop() ?? ""}`, () => save(file), "primary"),
    h("ul", { className: "listing", tabIndex: 0, ariaLabel: "Files" }, ...items),
  );
}

export function recipesView(): View {
  let name: string = SAMPLES[0].name;
  /** What the user has made of each recipe, so that looking at another loses nothing. */
  const drafts = new Map<string, string>();
  const extras = new Map<string, NamedFile>();

  const runner = new Runner();
  const text = h("textarea", { className: "recipe", wrap: "off", spellcheck: false });
  text.oninput = () => drafts.set(name, text.value);
  const [result, added] = [div(""), h("small")];

  function edit(recipe: string): void {
    name = recipe;
    text.value = drafts.get(name) ?? "";
    for (const choice of choices) choice.ariaPressed = String(choice.value === name);
  }

  /** A recipe goes into the editor, and anything else beside it. */
  async function take(coming: Promise<NamedFile[]>, replaces: boolean): Promise<void> {
    try {
      for (const file of await coming) {
        const isRecipe = RECIPE.test(file.name);
        if (!isRecipe && (replaces || !extras.has(file.name))) extras.set(file.name, file);
        if (isRecipe && (replaces || !drafts.has(file.name)))
          drafts.set(file.name, new TextDecoder().decode(file.bytes));
        if (isRecipe) edit(file.name);
      }
      added.textContent = `A recipe can name these files: ${[...extras.keys()].join(", ")}`;
    } catch (cause) {
      runner.say(`error: ${cause instanceof Error ? cause.message : String(cause)}`);
    }
  }

  async function run(): Promise<void> {
    const files = [textFile(name, text.value), ...extras.values()];
    const written = await runner.run("write", { verb: "batch", options: [], inputs: [name], files });
    if (written) result.replaceChildren(listing(written));
  }

  const choices = SAMPLES.map(({ name, title, about }) => {
    const onclick = (): Promise<void> => take(readSamples(name), false);
    return h(
      "button",
      { type: "button", className: "choice", value: name, onclick },
      h("b", {}, title),
      h("small", {}, about),
    );
  });
  const picker = filePicker("Add a recipe or its pictures", (files) => take(readFiles(files), true));
  const editor = card(
    "Start from",
    div("choices", ...choices),
    labelled("Recipe", text),
    div("row", picker, added),
  );
  const side = div("side", card("Result", button("Run the recipe", run, "primary"), runner.element, result));
  void take(readSamples(name, ...ARTWORK), false);
  const lead = "Many mazes at once: a pack for a class, or a whole book to print.";
  return { element: screen("split", "Run a recipe", lead, editor, side) };
}
