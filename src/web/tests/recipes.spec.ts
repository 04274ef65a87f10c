import { unzipSync } from "fflate";

import { button, download, expect, field, test, visit } from "./support";

test("the class pack is a zip of the command's files @engine", async ({ page, desk }) => {
  await visit(page, "recipes");
  await expect(field(page, "Recipe")).toHaveValue(/Handout/);
  await button(page, "Run the recipe").click();
  desk.run("batch class-pack.yaml");
  const files = Object.entries(unzipSync((await download(page, "Download class-pack.zip")).bytes));
  expect(files).toHaveLength(4 * 35 + 2);
  expect(files.filter(([name, bytes]) => !desk.read(name).equals(bytes)).map(([name]) => name)).toEqual([]);
});

test("a fault is named, a long run can be cancelled, and a book comes as a PDF", async ({ page }) => {
  await visit(page, "recipes");
  const recipe = field(page, "Recipe");
  await expect(recipe).toHaveValue(/Handout/);
  const run = async (text: string): Promise<void> => {
    await recipe.fill(text);
    await button(page, "Run the recipe").click();
  };
  await run("cuont: 3");
  await expect(page.getByRole("alert")).toContainText("did you mean 'count'?");
  await expect(recipe).toHaveValue("cuont: 3");

  await run("{seed: 1, count: 900000, gen: {size: 30}, outputs: [{file: all.jsonl}]}");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d+/);
  await button(page, "Cancel").click();

  await run("{seed: 1, count: 2, outputs: [{file: book.pdf, start-picture: mouse.svg}]}");
  expect((await download(page, "Download book.pdf")).bytes.subarray(0, 5).toString()).toBe("%PDF-");
});
