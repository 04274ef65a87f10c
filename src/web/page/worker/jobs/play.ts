import type { Session } from "../session";
import type { NamedFile, Options, Point, Work } from "../types";
import type { Summary } from "./open";

/** A move from one place to another. */
export interface Way {
  to: number;
  /** More than one where it passes a crossing. */
  moves: number;
  /** Where it seems to lead, as seen from its place. Stairs have no direction. */
  offset: Point;
  kind: "flat" | "seam" | "up" | "down";
}

export interface Place {
  /** As `start` takes it. */
  name: string;
  at: Point;
  ways: Way[];
}

export interface Board {
  /** The size of a cell. */
  cell: number;
  places: Place[];
  start: number;
  ends: number[];
}

export interface Course {
  board: Board;
  picture: NamedFile;
  /** Null if there is no path. */
  fewest: number | null;
  document: NamedFile;
}

const DOCUMENT = "playing.json";

function breadthFirst(...more: Options): Options {
  return [["algorithm", "bfs"], ["json", "true"], ...more];
}

export function game(session: Session, { source, look }: { source: Work; look: Options }): Course {
  session.perform({ ...source, output: DOCUMENT });
  const board = JSON.parse(session.board(JSON.stringify(look))) as Board;
  const { steps } = JSON.parse(session.continueWith("solve", breadthFirst(["summary", "true"]))) as Summary;
  return { board, picture: session.draw("shown.svg", look), fewest: steps, document: session.file(DOCUMENT) };
}

/** The names of the places on a shortest path from one of them. */
export function hint(session: Session, { document, from }: { document: NamedFile; from: string }): string[] {
  const options = breadthFirst(["start", from]);
  const printed = session.perform({ verb: "solve", options, inputs: [document.name], files: [document] });
  return (JSON.parse(printed) as { path: number[][] }).path.map((place) => place.join(","));
}
