// Draws and erases walls, with the pointer or with the keyboard.

import { svg } from "../../parts/dom";
import { distance, type Figure, least } from "../../parts/figure";
import type { Lesson, Slot } from "../../worker/jobs/learn";
import type { Point } from "../../worker/types";

/** In cell sizes. A drag must pass closer than a tap, or it would catch the walls beside its line. */
const TAP_REACH = 0.75;
const DRAG_REACH = 0.3;
const CURSOR_RADIUS = 0.24;
/** Up and down, a slot that lies off to the side counts as so many times as far. */
const SIDEWAYS_COST = 3;

export class Pencil {
  readonly #cursor = svg("circle", { class: "cursor" });
  readonly #flip: (slot: number) => void;
  #slots: Slot[] = [];
  #cell = 0;
  #current = 0;
  /** A stroke only draws or only erases, as it did at first, and changes each slot once. */
  #stroke: { erases: boolean; done: Set<number> } | undefined;

  constructor(figure: Figure, flip: (slot: number) => void) {
    this.#flip = flip;
    figure.overlay.append(this.#cursor);
    figure.element.tabIndex = 0;
    figure.element.onkeydown = (event) => this.#press(event);
    figure.element.addEventListener("pointermove", (event) =>
      this.#moveTo(this.#nearest(figure.pointOf(event), TAP_REACH)),
    );
    figure.onDrag((at, isFirst) => this.#drag(at, isFirst));
  }

  load({ slots, cell }: Lesson): void {
    [this.#slots, this.#cell] = [slots, cell];
    this.#cursor.setAttribute("r", String(slots.length > 0 ? CURSOR_RADIUS * cell : 0));
    this.#moveTo(this.#current < slots.length ? this.#current : 0);
  }

  #nearest(point: Point, reach: number): number | undefined {
    const [index, slot] = least(this.#slots.entries(), ([, { at }]) => distance(at, point)) ?? [];
    return slot && distance(slot.at, point) < reach * this.#cell ? index : undefined;
  }

  #moveTo(index: number | undefined): void {
    const slot = this.#slots[index ?? -1];
    if (index === undefined || !slot) return;
    this.#current = index;
    this.#cursor.setAttribute("transform", `translate(${slot.at.join(" ")})`);
  }

  #drag(point: Point, isFirst: boolean): void {
    if (isFirst) this.#stroke = undefined;
    const index = this.#nearest(point, isFirst ? TAP_REACH : DRAG_REACH);
    const slot = this.#slots[index ?? -1];
    if (index === undefined || !slot) return;
    this.#stroke ??= { erases: slot.isWall, done: new Set() };
    if (slot.isWall !== this.#stroke.erases || this.#stroke.done.has(index)) return;
    this.#stroke.done.add(index);
    this.#moveTo(index);
    this.#flip(index);
  }

  #press(event: KeyboardEvent): void {
    const actions: Partial<Record<string, () => void>> = {
      // Going by number reaches every slot, in any shape.
      ArrowLeft: () => this.#moveTo(this.#current - 1),
      ArrowRight: () => this.#moveTo(this.#current + 1),
      ArrowUp: () => this.#climb(-1),
      ArrowDown: () => this.#climb(1),
      Enter: () => this.#flip(this.#current),
      " ": () => this.#flip(this.#current),
    };
    if (!actions[event.key] || this.#slots.length === 0) return;
    event.preventDefault();
    actions[event.key]?.();
  }

  /** Moves up the picture for -1, and down it for 1. */
  #climb(way: number): void {
    const [x, y] = this.#slots[this.#current]?.at ?? [0, 0];
    const ahead = [...this.#slots.entries()].filter(([, { at }]) => (at[1] - y) * way > 1);
    this.#moveTo(
      least(ahead, ([, { at }]) => Math.abs(at[1] - y) + SIDEWAYS_COST * Math.abs(at[0] - x))?.[0],
    );
  }
}
