// The engine as a job sees it: files in memory, and the maze or graph that the last task left.

import { Session as Binding } from "../../target/engine/mazekit_web";
import type { Bytes, NamedFile, Options, Task, Verb, Work } from "./types";

export class Session extends Binding {
  /** Puts the work's files in place and runs its task. Returns what that printed. */
  perform({ files, ...task }: Work): string {
    for (const { name, bytes } of files) this.insert(name, bytes);
    return this.#print(task, false);
  }

  /** Runs a task on the last one's maze or graph. Returns what it printed. */
  continueWith(verb: Verb, options: Options, more: Partial<Task> = {}): string {
    return this.#print({ verb, options, ...more }, true);
  }

  /** Draws the last task's maze or graph, in the format of the name's extension. */
  draw(name: string, options: Options): NamedFile {
    this.continueWith("render", options, { output: name });
    return this.file(name);
  }

  file(name: string): NamedFile {
    return { name, bytes: this.get(name) as Bytes };
  }

  /** Does a part of a job that the rest can do without. The engine's refusal becomes a note. */
  attempt<Result>(part: () => Result): Result | undefined {
    try {
      return part();
    } catch (cause) {
      // The engine refuses with a string. Anything else is a crash.
      if (typeof cause !== "string") throw cause;
      this.note(`error: ${cause}`);
      return undefined;
    }
  }

  #print(task: Task, continues: boolean): string {
    return new TextDecoder().decode(this.run(JSON.stringify({ ...task, continues })));
  }
}
