// Times a maze of 100x100 from the click that asks for it to the first frame after it is painted, solved.

import { button, test, visit } from "./support";

const ROUNDS = 21;

test("100x100 made, solved and shown", async ({ page }) => {
  await visit(page, "make?size=100&solve=true");
  await page.locator(".figure img").waitFor();
  const times: number[] = [];
  while (times.length < ROUNDS) {
    const time = await button(page, "New maze").evaluate(async (renew: HTMLElement) => {
      const shown = Promise.withResolvers();
      new MutationObserver(shown.resolve).observe(document.querySelector(".figure") ?? document, {
        childList: true,
      });
      const start = performance.now();
      renew.click();
      await shown.promise;
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now() - start;
    });
    times.push(Math.round(time));
  }
  const sorted = times.toSorted((a, b) => a - b);
  console.log(`median ${String(sorted[ROUNDS >> 1])} ms, of ${sorted.join(" ")}`);
});
