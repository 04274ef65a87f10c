import { freshSeed, writeAddress } from "../parts/address";
import { handOver } from "../parts/chooser";
import { button, card, div, fold } from "../parts/dom";
import { copyButton, Downloader } from "../parts/downloader";
import { Figure } from "../parts/figure";
import { Form } from "../parts/form";
import { writing } from "../parts/formats";
import { Runner } from "../parts/runner";
import { onThemeChange, screen, theme, type View } from "../parts/view";
import type { Catalogue, Format, Options, Work } from "../worker/types";

/** A larger maze is shown as a PNG, since its SVG would be slow to paint. */
const MOST_CELLS_IN_SVG = 5_000;
/** Whoever picks colours sees just those, in any scheme. */
const COLOUR_KEY = /^theme$|^background$|-colou?r$/;

/** A preview is not kept, so it matters little what could be read from it. */
const ABOUT_FILES = /cannot be read back from a picture/;
/** These set a size in pixels, or need room for names. */
const PIXEL_KEY = /^(cell|wall-width|tiles|labels|graph|matrix)$/;
/** Between these sizes of a cell, a PNG is drawn no larger than the screen shows it. */
const [LEAST_CELL, MOST_CELL] = [5, 8];

function sizeOf(options: URLSearchParams): [number, number] {
  const [width = 1, height = width] = (options.get("size") ?? "1").split("x").map(Number);
  return [width, height];
}

function previewFormat(options: URLSearchParams): string {
  if (options.has("animate")) return "gif";
  const [width, height] = sizeOf(options);
  return width * height > MOST_CELLS_IN_SVG ? "png" : "svg";
}

/** Pixels that the screen cannot show would only be waited for. */
function fittedCell(options: URLSearchParams, room: Element): Options {
  const [width, height] = sizeOf(options);
  const cell = Math.ceil(devicePixelRatio * Math.min(room.clientWidth / width, room.clientHeight / height));
  const isFree = previewFormat(options) === "png" && ![...options.keys()].some((key) => PIXEL_KEY.test(key));
  return isFree && cell >= LEAST_CELL && cell <= MOST_CELL ? [["cell", String(cell)]] : [];
}

export function makeView(catalogue: Catalogue): View {
  const keys = catalogue.keys.gen;
  const form = new Form(keys, update);
  const figure = new Figure("The maze");
  const runner = new Runner(() => figure.markStale());
  const workFor = (format: Format, options: Options = [...form.options]): Work => ({
    verb: "gen",
    files: form.files,
    ...writing(format, "maze", options, keys),
  });
  const downloader = new Downloader(catalogue, "pdf", workFor);

  async function update(): Promise<void> {
    // Without a seed, the download would be another maze than the preview.
    if (!form.options.has("seed")) form.options.set("seed", freshSeed());
    writeAddress("make", form.options);
    downloader.update();
    const options = [...form.options].filter(([key]) => key !== "cut");
    if (!options.some(([key]) => COLOUR_KEY.test(key))) options.push(...theme());
    options.push(...fittedCell(form.options, figure.element));
    const format = catalogue.formats.find(({ name }) => name === previewFormat(form.options));
    const written = format && (await runner.run("write", workFor(format, options), ABOUT_FILES));
    if (written) await figure.showImage(written.file);
  }

  function load(options: URLSearchParams): void {
    if (!options.has("seed")) options.set("seed", freshSeed());
    form.load(options);
    void update();
  }

  const renew = (): void => {
    form.options.delete("seed");
    load(form.options);
  };
  const go = (screen: "learn" | "play"): void => {
    const options = [...form.options].filter(
      ([name]) => keys.find((key) => key.name === name)?.heading === "Maze",
    );
    handOver(screen, { verb: "gen", options, files: form.files });
  };
  const stage = div(
    "stage",
    figure.element,
    runner.element,
    div(
      "row toolbar",
      button("New maze", renew, "primary"),
      button("Play it", () => go("play")),
      button("Study it", () => go("learn")),
      copyButton("Copy link", () => location.href),
    ),
  );
  const usual = div(
    "fields pairs",
    ...form.layout(),
    form.field("outline", "Outline"),
    form.field("text", "Words", "such as a name"),
    form.field("difficulty", "Difficulty", "any"),
    form.field("style", "Style", "lines"),
    form.field("solve", "Show the solution"),
  );
  const rarer = div(
    "folds",
    fold("More kinds of maze", ...form.rest("Maze")),
    fold("Title, path and figures", ...form.rest("Picture")),
    fold("Colours and pictures", ...form.rest("Look")),
    fold("Paper", ...form.rest("PDF")),
    fold("3D printing and cutting", ...form.rest("Printing and cutting")),
  );
  const reset = button("Start over", () => load(new URLSearchParams()), "quiet");
  const side = div("side", card("Your maze", usual), downloader.element, card("More options", rarer, reset));
  onThemeChange(update);

  return {
    element: screen(
      "split",
      "Make a maze",
      "Shape it, then print it, play it or send the link.",
      stage,
      side,
    ),
    show(options) {
      const isOther = options.size > 0 && options.toString() !== form.options.toString();
      if (isOther || form.options.size === 0) load(options);
      else writeAddress("make", form.options);
    },
  };
}
