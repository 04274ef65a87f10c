import type { Session } from "../session";
import type { NamedFile, Options, Point } from "../types";

export type Role = "start" | "end";

export interface Opening {
  /** The maze's own file, and then those that it may name. */
  files: [NamedFile, ...NamedFile[]];
  reading: Options;
  solver: string;
  /** Whether to draw a figure even where there is a picture to draw on. */
  isPlain: boolean;
  theme: Options;
  /** Where the user pointed, in the figure of the maze as `reading` gives it. */
  pointed?: { role: Role; at: Point } | undefined;
}

type Place = string | number[];

/** What `inspect --json` prints. */
export type Report = {
  format: string;
  why: string;
  start: Place | null;
  ends: Place[];
  moves: string | null;
  skipped: { line: number; why: string }[];
  rivals: string[];
  notes: string[];
} & (
  | { kind: "graph"; vertices: number; edges: number; directed: boolean }
  | { kind: "cells" | "tiles"; shape: string; width: number; height: number; levels: number }
);

/** What `solve --json --summary` prints. */
export interface Summary {
  solved: boolean;
  steps: number | null;
  cost: number | null;
  operations: number;
}

export interface Opened {
  /** With the place that was pointed at. */
  reading: Options;
  report: Report;
  summary: Summary | undefined;
  picture: NamedFile | undefined;
  isOverlay: boolean;
}

const BITMAPS = ["png", "jpeg", "gif", "bmp", "webp", "pixels"];
/** A larger maze is shown as a PNG, since its SVG would be slow to paint. */
const MOST_CELLS_IN_SVG = 40_000;

/** Reads a file, solves it and draws it. Whatever of that can be done is returned. */
export function open(session: Session, opening: Opening): Opened {
  const { files, reading, solver, isPlain, theme, pointed } = opening;
  const options: Options = [...reading, ["json", "true"]];
  const report = JSON.parse(
    session.perform({ verb: "inspect", options, inputs: [files[0].name], files }),
  ) as Report;
  if (pointed) {
    const place = session.nearest(...pointed.at);
    const others = reading.filter(([key]) => key !== pointed.role);
    return open(session, { ...opening, reading: [...others, [pointed.role, place]], pointed: undefined });
  }
  for (const note of report.notes) session.note(note);

  const summary = session.attempt(() => {
    const options = { algorithm: solver, json: "true", summary: "true" };
    return JSON.parse(session.continueWith("solve", Object.entries(options))) as Summary;
  });
  const route: Options = summary?.solved ? [["solver", solver]] : [];
  const isOverlay = BITMAPS.includes(report.format) && !isPlain;
  const isLarge = report.kind !== "graph" && report.width * report.height * report.levels > MOST_CELLS_IN_SVG;
  const picture = session.attempt(() =>
    isOverlay
      ? session.draw(report.format === "jpeg" ? "shown.jpg" : "shown.png", [...route, ["overlay", "true"]])
      : session.draw(isLarge ? "shown.png" : "shown.svg", [...route, ...theme, ["plain", "true"]]),
  );
  return { reading, report, summary, picture, isOverlay };
}
