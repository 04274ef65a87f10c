import { Chooser } from "../../parts/chooser";
import { button, card, counted, div, h } from "../../parts/dom";
import { copyButton } from "../../parts/downloader";
import { Figure } from "../../parts/figure";
import { Runner } from "../../parts/runner";
import { onThemeChange, screen, theme, type View } from "../../parts/view";
import type { Course, Way } from "../../worker/jobs/play";
import type { Catalogue, Point } from "../../worker/types";
import { wayForKey, wayTowards } from "./steering";
import { Walk } from "./walk";

const HINTED_STEPS = 5;
/** How many moves one movement of the pointer may make, so that a tap cannot solve the maze. */
const MOST_MOVES_AT_ONCE = 8;
const KEYS = "Use the arrow keys, or drag through the maze. Q, E, Z and C go diagonally, and H gives a hint.";

function outcomeOf({ moves, hints, isOver }: Walk, fewest: number | null): string {
  if (fewest === null) return "This maze has no way out.";
  if (!isOver) return "";
  const helped = hints > 0 ? `, with ${counted(hints, "hint")}` : "";
  const rank = moves === fewest ? "No route is shorter." : `It can be done in ${fewest}.`;
  return `You made it in ${counted(moves, "move")}${helped}! ${rank}`;
}

export function playView(catalogue: Catalogue): View {
  let game: { course: Course; walk: Walk } | undefined;

  const chooser = new Chooser(catalogue, "size=12", () => load(false));
  const figure = new Figure("The maze. Move with the arrow keys.", "application");
  const runner = new Runner(() => figure.markStale());
  const helper = new Runner();
  const [moves, fewest] = [
    h("output", { ariaLabel: "Moves", ariaLive: "off" }),
    h("output", { ariaLabel: "Fewest" }),
  ];
  const outcome = h("p", { className: "outcome", role: "status" });
  const stairs = (["up", "down"] as const).map((kind) => {
    const way = (): Way | undefined => game?.walk.place.ways.find((way) => way.kind === kind);
    return { way, element: button(`Go ${kind}`, () => move(way())) };
  });

  async function load(keepsWalk: boolean): Promise<void> {
    chooser.writeAddress("play");
    const course = await runner.run("game", { source: chooser.source, look: theme() });
    if (!course) return;
    game = { course, walk: keepsWalk && game ? game.walk : new Walk(course.board) };
    const hasLevels = course.board.places.some(({ ways }) => ways.some(({ kind }) => kind === "up"));
    for (const { element } of stairs) element.hidden = !hasLevels;
    await figure.showImage(course.picture);
    draw();
  }

  function draw(hinted: string[] = []): void {
    if (!game) return;
    const { course, walk } = game;
    figure.overlay.replaceChildren(...walk.drawing(hinted));
    moves.value = String(walk.moves);
    fewest.value = String(course.fewest ?? "–");
    outcome.textContent = outcomeOf(walk, course.fewest);
    for (const { way, element } of stairs) element.ariaDisabled = String(!way());
  }

  function move(way: Way | undefined): void {
    if (!way || !game || game.walk.isOver) return;
    game.walk.take(way);
    draw();
  }

  function follow(goal: Point): void {
    for (let count = 0; game && count < MOST_MOVES_AT_ONCE; count++) {
      const way = wayTowards(game.walk.place, goal);
      move(way);
      if (way?.kind !== "flat") return;
    }
  }

  async function hint(): Promise<void> {
    if (!game || game.walk.isOver) return;
    const { course, walk } = game;
    const from = walk.place;
    const path = await helper.run("hint", { document: course.document, from: from.name });
    if (!path || game.walk !== walk || walk.place !== from) return;
    walk.hints++;
    draw(path.slice(1, 1 + HINTED_STEPS));
  }

  function restart(): void {
    if (game) game.walk = new Walk(game.course.board);
    draw();
  }

  function press(event: KeyboardEvent): void {
    const isForControl = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (!game || !element.isConnected || isForControl || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.key.toLowerCase() === "h") void hint();
    const way = wayForKey(game.walk.place, event.code);
    // An arrow that meets a wall must not scroll the maze away.
    if (way || event.code.startsWith("Arrow")) event.preventDefault();
    move(way);
  }

  figure.element.tabIndex = 0;
  figure.onDrag(follow);
  document.addEventListener("keydown", press);
  onThemeChange(() => game && load(true));
  for (const { element } of stairs) element.hidden = true;
  const score = div("score", div("", moves, "moves"), div("", fewest, "fewest"));
  const actions = div(
    "row",
    ...stairs.map(({ element }) => element),
    button("Hint", hint, "primary"),
    button("Restart", restart),
  );
  const stage = div(
    "stage",
    figure.element,
    outcome,
    runner.element,
    helper.element,
    div("row toolbar spread", score, actions),
  );
  const side = div(
    "side",
    card(
      "How to play",
      h("p", {}, KEYS),
      copyButton("Copy link", () => location.href),
    ),
    card("Another maze", chooser.element),
  );
  const element = screen(
    "split",
    "Play",
    "Find the way to the orange mark, in as few moves as you can.",
    stage,
    side,
  );
  return {
    element,
    show(options) {
      chooser.show(options);
      chooser.writeAddress("play");
    },
  };
}
