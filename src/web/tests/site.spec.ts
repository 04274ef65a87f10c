import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expect, test, visit } from "./support";

const MOST_GZIPPED_BYTES = 2_500_000;

test("the whole site is within its size @engine", () => {
  const entries = readdirSync(join(import.meta.dirname, "../target/site"), {
    recursive: true,
    withFileTypes: true,
  });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`${size} bytes, gzipped`);
  expect(files.some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(size).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

for (const screen of ["make", "open", "learn", "play", "recipes"]) {
  test(`every control of ${screen} has a name, and the Tab key reaches it`, async ({ page }) => {
    await visit(page, screen);
    await page.locator("details").evaluateAll((folds: HTMLDetailsElement[]) => {
      for (const fold of folds) fold.open = true;
    });
    for (const role of [
      "button",
      "checkbox",
      "combobox",
      "radio",
      "slider",
      "spinbutton",
      "textbox",
    ] as const) {
      await expect(page.getByRole(role, { name: /\w/ })).toHaveCount(await page.getByRole(role).count());
    }

    const controls = page.locator("a, button, select, textarea, input:not([type=radio]), [role=application]");
    const shown = controls.filter({ visible: true });
    await shown.evaluateAll((all) => {
      for (const control of all) {
        control.classList.add("unreached");
        control.addEventListener("focus", () => control.classList.remove("unreached"));
      }
    });
    const lastLink = page.locator("footer a:focus");
    for (let presses = 0; presses < 200 && (await lastLink.count()) === 0; presses++)
      await page.keyboard.press("Tab");
    await expect(page.locator(".unreached")).toHaveCount(0);
  });
}

test("the page and its pictures follow the colour scheme", async ({ page }) => {
  await visit(page, "learn");
  for (const [colorScheme, ink, paper] of [
    ["dark", "rgb(227, 230, 236)", "#15181e"],
    ["light", "rgb(28, 31, 38)", "#ffffff"],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("body")).toHaveCSS("color", ink);
    await expect(page.locator(".figure rect").first()).toHaveAttribute("fill", paper);
  }
});
