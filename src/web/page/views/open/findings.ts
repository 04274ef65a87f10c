// Says how a file was understood, and what the search found.

import { capitalised, counted, h, withCode } from "../../parts/dom";
import type { Opened, Report } from "../../worker/jobs/open";

/** A longer list is cut short. */
const MOST_LISTED = 5;

function listed(items: string[]): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].join("; ");
}

function kindOf(report: Report): string {
  if (report.kind === "graph") {
    const edges = counted(report.edges, report.directed ? "one-way edge" : "edge");
    return `A graph of ${counted(report.vertices, "vertex", "vertices")} and ${edges}`;
  }
  const { width, height, levels, shape, kind } = report;
  const size = shape === "round" ? counted(height, "ring") : `${width} × ${height} ${shape} ${kind}`;
  return `A maze of ${size}${levels > 1 ? ` on ${levels} levels` : ""}`;
}

export function verdictOf({ summary, report, isOverlay }: Opened): string {
  if (!summary) return "Not solved";
  if (summary.steps === null) return "There is no path";
  // A photo without a grid has no steps that one could count on it.
  return isOverlay && report.kind === "graph" ? "Solved" : `Solved in ${counted(summary.steps, "step")}`;
}

export function findings(name: string, { report, summary }: Opened): HTMLElement[] {
  const facts = {
    file: name,
    format: `${report.format}: ${report.why}`,
    "read as": kindOf(report),
    start: report.start?.toString() ?? "none",
    end: listed(report.ends.map(String)) || "none",
    moves: report.moves,
    skipped: listed(report.skipped.map(({ line, why }) => `line ${line}: ${why}`)),
    "also fits": report.rivals.join(", "),
    cost: summary?.cost !== summary?.steps && summary?.cost?.toLocaleString("en"),
    operations: summary?.operations.toLocaleString("en"),
  };
  return Object.entries(facts).flatMap(([term, words]) =>
    words
      ? [h("dt", {}, capitalised(term)), h("dd", {}, ...(term === "format" ? withCode(words) : [words]))]
      : [],
  );
}
