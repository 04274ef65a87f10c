// Runs one job at a time. A job brings all that it needs, so a worker can be ended at any moment.

import init from "../../target/engine/mazekit_web";
import { jobs } from "./jobs";
import { Session } from "./session";
import type { Progress, Reply } from "./types";

export interface Request {
  module: WebAssembly.Module;
  job: keyof typeof jobs;
  input: unknown;
}

/** In milliseconds. */
const BETWEEN_REPORTS = 50;

let lastReport = { stage: "", time: 0 };

// The engine calls this by name.
Object.assign(globalThis, {
  reportProgress(stage: string, done: number, total: number | undefined): void {
    const time = performance.now();
    if (stage === lastReport.stage && time - lastReport.time < BETWEEN_REPORTS) return;
    lastReport = { stage, time };
    postMessage({ stage, done, total } satisfies Progress);
  },
});

async function answer({ module, job, input }: Request): Promise<Reply<unknown>> {
  try {
    await init({ module_or_path: module });
    const session = new Session();
    const result = session.attempt(() => jobs[job](session, input as never));
    const notes = [...new Set(session.notes())];
    session.free();
    return { result, notes };
  } catch (cause) {
    const advice = "it has probably run out of memory. Try something smaller, or the mazekit command";
    return { notes: [`error: the engine stopped (${String(cause)}); ${advice}`], isBroken: true };
  }
}

addEventListener("message", (event: MessageEvent<Request>) => {
  void answer(event.data).then((reply) => {
    postMessage(reply);
  });
});
