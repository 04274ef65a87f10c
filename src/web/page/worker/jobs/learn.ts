import type { Session } from "../session";
import type { NamedFile, Options, Point, Work } from "../types";

/** A maze with the user's changes. */
export interface Sketch {
  source: Work;
  /** The numbers of the slots that have gained or lost their wall. */
  flipped: number[];
}

/** Where a wall can be drawn or erased: between two cells, or on a tile. */
export interface Slot {
  at: Point;
  isWall: boolean;
}

export interface Operation {
  op: "push" | "pop";
  node: string;
}

export interface Lesson {
  /** The size of a cell. */
  cell: number;
  slots: Slot[];
  names: string[];
  /** Its rows of 0 and 1, unless it is too large. */
  matrix: string[][] | undefined;
  operations: Operation[];
  path: string[];
  /** Each without its path, and with it. */
  maze: [NamedFile, NamedFile];
  graph: [NamedFile, NamedFile];
}

/** What `check --json` prints. */
export interface Verdict {
  valid: boolean;
  shortest: boolean;
  steps: number | null;
  fault: { step: number; why: string } | null;
  conventions: string[];
}

/** As in a picture, a larger matrix could not be read. */
const MOST_IN_MATRIX = 60;

/** The rows stand between a line with the size and one with the names. */
function matrixOf(session: Session): string[][] {
  const lines = session
    .continueWith("to-graph", [["to", "matrix"]])
    .trim()
    .split("\n");
  return lines.slice(1, -1).map((line) => line.split(" "));
}

function build(session: Session, { source, flipped }: Sketch): void {
  session.perform({ ...source, output: "studied.json" });
  session.flip(Uint32Array.from(flipped));
}

/** `search` has the keys of `solve`. */
export function lesson(session: Session, input: { sketch: Sketch; search: Options; theme: Options }): Lesson {
  const { sketch, search, theme } = input;
  const route: Options = search.map(([key, value]) => [key === "algorithm" ? "solver" : key, value]);
  const draw = (look: Options): [NamedFile, NamedFile] => [
    session.draw("bare.svg", look),
    session.draw("solved.svg", [...look, ...route]),
  ];

  build(session, sketch);
  const look: Options = [...theme, ["labels", "true"]];
  const slots = JSON.parse(session.slots(JSON.stringify(look))) as Pick<Lesson, "cell" | "slots">;
  const maze = draw(look);

  session.continueWith("to-graph", [["to", "json"]]);
  const names = session.names();
  const matrix = names.length > MOST_IN_MATRIX ? undefined : matrixOf(session);
  const trace = session.continueWith("solve", [...search, ["trace", "true"], ["json", "true"]]);
  const lines = trace.trim().split("\n");
  const { path } = JSON.parse(lines.pop() ?? "") as Pick<Lesson, "path">;
  const operations = lines.map((line) => JSON.parse(line) as Operation);
  return { ...slots, names, matrix, operations, path, maze, graph: draw(theme) };
}

export function check(session: Session, { sketch, answer }: { sketch: Sketch; answer: string }): Verdict {
  build(session, sketch);
  session.insert("answer", new TextEncoder().encode(answer));
  return JSON.parse(session.continueWith("check", [["json", "true"]], { inputs: ["answer"] })) as Verdict;
}
