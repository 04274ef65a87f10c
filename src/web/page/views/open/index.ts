import { handOver } from "../../parts/chooser";
import { button, card, div, fold, h, segments, svg } from "../../parts/dom";
import { Downloader } from "../../parts/downloader";
import { type Badge, distance, Figure, least } from "../../parts/figure";
import { Form, isOn } from "../../parts/form";
import { writing } from "../../parts/formats";
import { Runner } from "../../parts/runner";
import { onThemeChange, screen, theme, type View } from "../../parts/view";
import type { Opened, Opening, Role } from "../../worker/jobs/open";
import type { Catalogue, Format, NamedFile, Options, Point, Work } from "../../worker/types";
import { findings, verdictOf } from "./findings";
import { acceptDrops, intake } from "./intake";

/** It finds a shortest route in any maze or graph. */
const USUAL_SOLVER = "dijkstra";
/** Of several files, one of these is the maze, and the rest are its tilesets. */
const MAP = /\.(tmj|tmx)$/i;
/** A graph is laid out the same way each time. */
const LAYOUT: Options = [
  ["lay-out", "true"],
  ["seed", "1"],
];

export function openView(catalogue: Catalogue): View {
  let files: Opening["files"] | undefined;
  let opened: Opened | undefined;
  let badges = new Map<string, Badge>();
  let role: Role = "start";

  const keys = catalogue.keys.render;
  const form = new Form(keys, () => update());
  const figure = new Figure("The maze and its route");
  const runner = new Runner(() => {
    figure.markStale();
    verdict.textContent = "";
    result.hidden = downloader.element.hidden = true;
  });
  const [verdict, facts] = [h("strong", { role: "status" }), h("dl")];
  const reading = (): Options => [...form.options].filter(([key]) => key !== "solver" && key !== "plain");
  const solver = (): string => form.options.get("solver") ?? USUAL_SOLVER;

  function workFor(format: Format): Work | undefined {
    if (!files || !opened) return undefined;
    const [inputs, stem] = [[files[0].name], files[0].name.replace(/\.\w+$/, "")];
    if (!format.isPicture || format.name === "html")
      return { verb: "convert", inputs, files, ...writing(format, `${stem}-converted`, reading(), keys) };
    const options: Options = [...reading(), [opened.isOverlay ? "overlay" : "plain", "true"]];
    if (opened.summary?.solved) options.push(["solver", solver()]);
    return { verb: "render", inputs, files, ...writing(format, `${stem}-solved`, options, keys) };
  }
  const downloader = new Downloader(catalogue, "png", workFor);

  async function update(pointed?: Opening["pointed"]): Promise<void> {
    if (!files) return;
    const isPlain = isOn(form.options.get("plain"));
    const reply = await runner.run("open", {
      files,
      reading: reading(),
      solver: solver(),
      isPlain,
      theme: theme(),
      pointed,
    });
    if (!reply) return;
    opened = reply;
    if (pointed) setPlace(pointed.role, new Map(reply.reading).get(pointed.role) ?? "");
    verdict.textContent = verdictOf(reply);
    facts.replaceChildren(...findings(files[0].name, reply));
    result.hidden = downloader.element.hidden = pointing.hidden = false;
    downloader.update();
    figure.overlay.replaceChildren(...(reply.summary ? [] : pins()));
    if (!reply.picture) figure.markStale();
    else if (reply.report.kind === "graph" && !reply.isOverlay) badges = figure.showDrawing(reply.picture);
    else await figure.showImage(reply.picture);
  }

  async function take(coming: Promise<NamedFile[]>): Promise<void> {
    try {
      const [first, ...rest] = (await coming).sort(
        (a, b) => Number(MAP.test(b.name)) - Number(MAP.test(a.name)),
      );
      if (first) files = [first, ...rest];
    } catch (cause) {
      runner.say(`error: ${cause instanceof Error ? cause.message : String(cause)}`);
      return;
    }
    opened = undefined;
    form.load(new URLSearchParams());
    settings.hidden = false;
    stage.scrollIntoView({ block: "nearest" });
    await update();
  }

  /** Until both ends are known there is no route, so these show where the user has pointed. */
  function pins(): SVGElement[] {
    return reading().flatMap(([key, place]) => {
      const [, cy, cx] = /^(\d+),(\d+)px$/.exec(place) ?? [];
      return cx && cy ? [svg("circle", { class: `pin ${key}`, cx, cy, r: "1.2%" })] : [];
    });
  }

  function setPlace(key: Role, place: string): void {
    form.options.set(key, place);
    form.load(form.options);
  }

  function point(at: Point): void {
    if (!opened?.picture) return;
    if (opened.isOverlay) {
      const { width, height } = figure.overlay.viewBox.baseVal;
      const within = (value: number, size: number): number =>
        Math.floor(Math.min(Math.max(value, 0), size - 1));
      setPlace(role, `${within(at[1], height)},${within(at[0], width)}px`);
    } else if (opened.report.kind === "graph") {
      setPlace(role, least(badges, ([, badge]) => distance(badge.at, at))?.[0] ?? "");
    } else {
      void update({ role, at });
      return;
    }
    void update();
  }

  function go(screen: "learn" | "play"): void {
    if (!files) return;
    const options = [...reading(), ...(opened?.report.kind === "graph" ? LAYOUT : [])];
    handOver(screen, { verb: "convert", options, inputs: [files[0].name], files });
  }

  figure.element.onclick = (event) => point(figure.pointOf(event));
  figure.element.classList.add("pointable");
  const roles = segments(
    "Point at the picture to move the",
    ["start", "end"],
    (value) => (role = value as Role),
  );
  roles.select(role);
  const pointing = div("row toolbar spread", verdict, roles.element);
  const stage = div("stage", figure.element, runner.element, pointing);
  const result = card(
    "How it was read",
    facts,
    div(
      "row",
      button("Play it", () => go("play")),
      button("Study it", () => go("learn")),
    ),
  );
  const settings = div(
    "folds",
    fold(
      "Start, end and search",
      form.field("start", "Start", "ROW,COL"),
      form.field("end", "End", "ROW,COL"),
      form.field("solver", "Search", USUAL_SOLVER),
      form.field("plain", "Redraw a picture as a plain figure"),
    ),
    fold("Read it another way", ...form.rest("Input")),
  );
  for (const part of [result, downloader.element, pointing, settings]) part.hidden = true;
  const side = div("side", card("Your maze", intake(take), settings), result, downloader.element);
  const lead = "A photo, a screenshot, a grid, a map or a graph: see it solved.";
  const element = screen("split open", "Open a maze", lead, stage, side);
  acceptDrops(element, take);
  onThemeChange(() => update());
  return { element };
}
