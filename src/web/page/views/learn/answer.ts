// Checks a student's answer to the maze as it now is.

import { button, card, counted, h, labelled, withCode } from "../../parts/dom";
import { Runner } from "../../parts/runner";
import type { Sketch, Verdict } from "../../worker/jobs/learn";

function wordsFor({
  valid,
  shortest,
  steps,
  fault,
  conventions,
}: Verdict): [headline: string, detail: string] {
  if (!valid)
    return ["Not right.", fault ? `${fault.step > 0 ? `Step ${fault.step}: ` : ""}${fault.why}` : ""];
  if (steps === null) return ["Right.", "There is no path."];
  const length = `This path has ${counted(steps, "step")}, and ${shortest ? "none is shorter" : "there is a shorter one"}.`;
  const search = conventions[0]
    ? `A search gives this answer with \`${conventions[0]}\`.`
    : "None of the usual searches gives this answer, with its count if it has one.";
  return ["A valid path.", `${length} ${search}`];
}

/** `clear` takes back a verdict on a maze that has changed. */
export function answerCard(sketch: () => Sketch): { element: HTMLElement; clear(): void } {
  const runner = new Runner();
  const text = h("textarea", { rows: 2, spellcheck: false, placeholder: "S, G1, G2, E" });
  const verdict = h("p", { role: "status" });
  const clear = (): void => verdict.replaceChildren();
  const check = async (): Promise<void> => {
    clear();
    const result = await runner.run("check", { sketch: sketch(), answer: text.value });
    if (!result) return;
    // The verdict already has the reason why an answer cannot be read.
    runner.say();
    const [headline, detail] = wordsFor(result);
    verdict.className = result.valid ? "verdict right" : "verdict wrong";
    verdict.append(h("span", {}, h("b", {}, `${headline} `), ...withCode(detail)));
  };
  const field = labelled(
    "Your path",
    text,
    "Names, positions such as (0, 1), moves such as EESS, or “no path”.",
  );
  return { element: card("Check an answer", field, button("Check", check), runner.element, verdict), clear };
}
