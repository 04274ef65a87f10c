// All that the page can ask of the worker.

import { catalogue } from "../../../target/engine/mazekit_web";
import type { Catalogue } from "../types";
import { check, lesson } from "./learn";
import { open } from "./open";
import { game, hint } from "./play";
import { write } from "./write";

export const jobs = {
  catalogue: (): Catalogue => JSON.parse(catalogue()) as Catalogue,
  write,
  open,
  lesson,
  check,
  game,
  hint,
};

export type Job = keyof typeof jobs;
export type Input<Name extends Job> = Parameters<(typeof jobs)[Name]>[1];
export type Result<Name extends Job> = ReturnType<(typeof jobs)[Name]>;
