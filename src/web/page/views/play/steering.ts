// Which way a key or the pointer means.

import { distance, least } from "../../parts/figure";
import type { Place, Way } from "../../worker/jobs/play";
import type { Point } from "../../worker/types";

/** The keys of each direction, clockwise from north. They are named by their place on the keyboard. */
const COMPASS = [
  ["ArrowUp", "KeyW", "Numpad8"],
  ["KeyE", "Numpad9"],
  ["ArrowRight", "KeyD", "Numpad6"],
  ["KeyC", "Numpad3"],
  ["ArrowDown", "KeyS", "KeyX", "Numpad2"],
  ["KeyZ", "Numpad1"],
  ["ArrowLeft", "KeyA", "Numpad4"],
  ["KeyQ", "Numpad7"],
];
const STAIRS: Partial<Record<string, Way["kind"]>> = { PageUp: "up", PageDown: "down" };
/** In turns. A key takes a way that is less than this off its own direction. */
const WIDEST_MISS = 0.12;

function isLevel({ kind }: Way): boolean {
  return kind === "flat" || kind === "seam";
}

/** How far a way is off one of the eight directions, in turns. */
function miss({ offset: [x, y] }: Way, direction: number): number {
  const turns = Math.atan2(x, -y) / (2 * Math.PI) - direction / COMPASS.length;
  return Math.abs(turns - Math.round(turns));
}

export function wayForKey({ ways }: Place, code: string): Way | undefined {
  const direction = COMPASS.findIndex((codes) => codes.includes(code));
  if (direction < 0) return ways.find(({ kind }) => kind === STAIRS[code]);
  // Each way gets a direction to itself, so that two which lie close together can both be taken.
  const level = ways.filter(isLevel);
  const owners = new Map<number, Way>();
  for (const way of level) {
    const free = [...COMPASS.keys()].filter((other) => !owners.has(other));
    owners.set(least(free, (other) => miss(way, other)) ?? 0, way);
  }
  const near = level.filter((way) => miss(way, direction) < WIDEST_MISS);
  return owners.get(direction) ?? least(near, (way) => miss(way, direction));
}

/** The way that leads nearest to a point, if any gets nearer than the place itself. */
export function wayTowards({ at, ways }: Place, goal: Point): Way | undefined {
  const left = ({ offset }: Way): number => distance([at[0] + offset[0], at[1] + offset[1]], goal);
  const best = least(ways.filter(isLevel), left);
  return best && left(best) < distance(at, goal) ? best : undefined;
}
