// One attempt at a maze: where the player has been, and its drawing.

import { svg } from "../../parts/dom";
import type { Board, Place, Way } from "../../worker/jobs/play";

/** In cell sizes. */
const PLAYER_RADIUS = 0.27;
const TRAIL_WIDTH = 0.16;
const HINT_RADIUS = 0.12;

export class Walk {
  moves = 0;
  hints = 0;
  /** The places from the start to here, without those that were backed out of, and how each was entered. */
  readonly #trail: Pick<Way, "to" | "kind">[];

  constructor(readonly board: Board) {
    this.#trail = [{ to: board.start, kind: "seam" }];
  }

  get place(): Place {
    return this.#placeAt(this.#here);
  }

  get isOver(): boolean {
    return this.board.ends.includes(this.#here);
  }

  take(way: Way): void {
    this.moves += way.moves;
    if (this.#trail.at(-2)?.to === way.to) this.#trail.pop();
    else this.#trail.push(way);
  }

  /** With a dot on each of the places named. */
  drawing(hinted: string[]): SVGElement[] {
    const { cell, places } = this.board;
    const line = this.#trail.map(
      ({ to, kind }) => `${kind === "flat" ? "L" : "M"}${this.#placeAt(to).at.join(" ")}`,
    );
    const disc = (kind: string, { at: [cx, cy] }: Place, radius: number): SVGElement =>
      svg("circle", { class: kind, cx, cy, r: radius * cell });
    const dots = hinted.flatMap((name) => places.find((place) => place.name === name) ?? []);
    return [
      svg("path", { class: "trail", d: line.join(""), "stroke-width": TRAIL_WIDTH * cell }),
      ...dots.map((place) => disc("hint", place, HINT_RADIUS)),
      disc("player", this.place, PLAYER_RADIUS),
    ];
  }

  get #here(): number {
    return this.#trail.at(-1)?.to ?? this.board.start;
  }

  #placeAt(index: number): Place {
    const place = this.board.places[index];
    if (!place) throw new RangeError(`the board has no place ${index}`);
    return place;
  }
}
