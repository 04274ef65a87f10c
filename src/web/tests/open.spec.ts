import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";

import { button, download, expect, field, pointAt, SAMPLES, settled, test, visit } from "./support";

function fact(page: Page, term: string): Locator {
  return page.locator(`dt:text-is("${term}") + dd`);
}

async function paste(page: Page, text: string): Promise<void> {
  await field(page, "Or paste a maze as text").fill(text);
  await button(page, "Read the text").click();
  await settled(page);
}

test("pasted text is explained and solved, and its ends move to where one points", async ({ page }) => {
  await visit(page, "open");
  await paste(page, "S....\n####.\nE....");
  await expect(fact(page, "Read as")).toHaveText("A maze of 5 × 3 square tiles");
  await expect(page.getByText("Solved in 10 steps")).toBeVisible();

  // The tiles are 32 pixels wide, within a margin of 24.
  await pointAt(page, [24 + 3.5 * 32, 24 + 0.5 * 32]);
  await expect(fact(page, "Start")).toHaveText("0,3");
  await page.getByRole("radio", { name: "End" }).check();
  await pointAt(page, [24 + 4.5 * 32, 24 + 2.5 * 32]);
  await expect(page.getByText("Solved in 3 steps")).toBeVisible();
});

test("a photo is solved on itself, from where one points", async ({ page, desk }) => {
  await visit(page, "open");
  await page.getByLabel("Choose a file or a photo").setInputFiles(join(SAMPLES, "photo.jpg"));
  await expect(page.getByText("Solved", { exact: true })).toBeVisible();
  const cost = await fact(page, "Cost").innerText();
  await pointAt(page, [300, 300]);
  await expect(fact(page, "Cost")).not.toHaveText(cost);
  await expect(page.locator(".command")).toContainText(
    /render photo.jpg --start (29\d|30\d),(29\d|30\d)px --overlay/,
  );
  await desk.runShown(page);
  expect((await download(page)).bytes.equals(desk.read("photo-solved.png"))).toBe(true);
});

test("a graph's names stay text, and can be pointed at", async ({ page }) => {
  await visit(page, "open");
  await paste(page, 'graph { S -- "<b>x</b>" -- y -- E }');
  const name = page.locator(".figure text", { hasText: "<b>x</b>" });
  await pointAt(page, [Number(await name.getAttribute("x")), Number(await name.getAttribute("y"))]);
  await expect(fact(page, "Start")).toHaveText("<b>x</b>");
  await expect(page.getByText("Solved in 2 steps")).toBeVisible();
});

test("Windows-1252 and UTF-16 keep their letters @engine", async ({ page }) => {
  await visit(page, "open");
  const files = {
    "Zürich€": Buffer.from("Z\xfcrich\x80 -- b\nb -- c\n", "latin1"),
    迷路: Buffer.from("\ufeff迷路 -- b\nb -- c\n", "utf16le"),
  };
  for (const [start, buffer] of Object.entries(files)) {
    const file = { name: "roads.txt", mimeType: "text/plain", buffer };
    await page.getByLabel("Choose a file or a photo").setInputFiles(file);
    await expect(fact(page, "Start")).toHaveText(start);
  }
});

test("bad input gets the engine's message, and the text stays", async ({ page }) => {
  await visit(page, "open");
  await paste(page, "0 1 0\n0 1\n0 0 0");
  await expect(page.getByRole("alert")).toContainText("pasted");
  await expect(page.getByRole("alert")).toContainText("2");
  await expect(field(page, "Or paste a maze as text")).toHaveValue("0 1 0\n0 1\n0 0 0");
  await button(page, "a grid").click();
  await expect(page.getByText("Solved in 9 steps")).toBeVisible();
});

test("a matrix is laid out as a maze to study, with its own search", async ({ page }) => {
  await visit(page, "open");
  await button(page, "a matrix").click();
  await button(page, "Study it").click();
  await expect(page.getByText("0 of 20 operations")).toBeVisible();
  await button(page, "To the end").click();
  await expect(page.getByText("Path: S, G1, G2, G3, G4, E")).toBeVisible();
});
