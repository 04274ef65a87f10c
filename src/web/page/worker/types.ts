// What passes between the page, the worker and the engine.

export type Verb = "gen" | "to-graph" | "solve" | "render" | "convert" | "batch" | "inspect" | "check";

/** Keys and values, as the command takes its flags. A key may repeat. */
export type Options = [key: string, value: string][];

export type Bytes = Uint8Array<ArrayBuffer>;

export interface NamedFile {
  name: string;
  bytes: Bytes;
}

/** One run of the command. */
export interface Task {
  verb: Verb;
  options: Options;
  inputs?: string[];
  output?: string;
}

/** A task with the files that it reads. */
export interface Work extends Task {
  files: NamedFile[];
}

export interface Key {
  name: string;
  heading: string;
  help: string;
  /** What its value looks like. A switch has none. */
  valueName: string | null;
  repeats: boolean;
  choices: [name: string, help: string][];
}

/** One that can be written. */
export interface Format {
  name: string;
  help: string;
  extension: string;
  isPicture: boolean;
}

export interface Catalogue {
  keys: Record<Verb, Key[]>;
  formats: Format[];
}

/** In the pixels of a picture. */
export type Point = [x: number, y: number];

export interface Progress {
  stage: string;
  done: number;
  total: number | undefined;
}

/** A job that failed has no result, and the reason is its last note. */
export interface Reply<Result> {
  result?: Result;
  notes: string[];
  /** The engine stopped halfway, so the worker must not be used again. */
  isBroken?: boolean;
}
