// Runs jobs in a worker, so that the page never waits for one.

import wasm from "../../target/engine/mazekit_web_bg.wasm?url";
import type { Input, Job, Result } from "../worker/jobs";
import type { Progress, Reply } from "../worker/types";
import type { Request } from "../worker/worker";

/** In milliseconds. A job that a newer one replaces gets this long to end, which spares starting a worker. */
const GRACE = 150;

// Compiling from the bytes works whatever type the host gives the file.
const compiled = fetch(wasm).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));

export class Engine {
  #worker: Worker | undefined;
  #running: PromiseWithResolvers<Reply<unknown> | undefined> | undefined;
  #latest = 0;

  /** Gives nothing if the job is cancelled, or if a newer one takes its place. */
  async run<Name extends Job>(
    job: Name,
    input: Input<Name>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Reply<Result<Name>> | undefined> {
    const ticket = ++this.#latest;
    const module = await compiled;
    if (this.#running)
      await Promise.race([this.#running.promise, new Promise((wake) => setTimeout(wake, GRACE))]);
    if (ticket !== this.#latest) return undefined;
    if (this.#running) this.#endWorker();

    const running = (this.#running = Promise.withResolvers());
    const finish = (reply: Reply<unknown>): void => {
      this.#running = undefined;
      if (reply.isBroken) this.#endWorker();
      running.resolve(reply);
    };
    this.#worker ??= new Worker(new URL("../worker/worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Progress | Reply<unknown>>) => {
      if ("stage" in data) onProgress?.(data);
      else finish(data);
    };
    this.#worker.onerror = () => {
      finish({
        notes: ["error: the engine could not be loaded; check the connection, and try again"],
        isBroken: true,
      });
    };
    this.#worker.postMessage({ module, job, input } satisfies Request);
    const reply = await running.promise;
    return ticket === this.#latest ? (reply as Reply<Result<Name>> | undefined) : undefined;
  }

  /** Stops at once, even in the middle of a maze, and gives the memory back. */
  cancel(): void {
    this.#latest++;
    this.#endWorker();
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#running?.resolve(undefined);
    this.#worker = this.#running = undefined;
  }
}
