import { join } from "node:path";
import { unzipSync } from "fflate";

import { button, download, expect, field, SAMPLES, settled, test, visit } from "./support";

test("the controls make the maze of the command that is shown, and so does the link", async ({
  page,
  desk,
}) => {
  await visit(page, "make?seed=7");
  await field(page, "Hex").check();
  await field(page, "Columns").fill("9");
  await field(page, "Rows").fill("6");
  await field(page, "Show the solution").check();
  await expect(page.locator(".command")).toHaveText(
    "mazekit gen --seed 7 --shape hex --size 9x6 --solve -o maze.pdf",
  );
  await desk.runShown(page);
  expect((await download(page)).bytes).toEqual(desk.read("maze.pdf"));

  await visit(page, new URL(page.url()).hash.slice(1));
  await expect(field(page, "Rows")).toHaveValue("6");
  await expect(page.locator(".figure img")).toBeVisible();
  expect((await download(page)).bytes).toEqual(desk.read("maze.pdf"));

  await button(page, "New maze").click();
  expect((await download(page)).bytes).not.toEqual(desk.read("maze.pdf"));
});

test("every format has the command's bytes @engine", async ({ page, desk }) => {
  // A contest maze of 16x16 fits them all.
  await visit(page, "make?size=16&closed=true&seed=9007199254740991");
  const formats = await field(page, "Format")
    .locator("option")
    .evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
  expect(formats.length).toBeGreaterThan(30);
  for (const format of formats) {
    await field(page, "Format").selectOption(format);
    await desk.runShown(page);
    const { name, bytes } = await download(page);
    const files: Record<string, Uint8Array> = name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };
    for (const [name, bytes] of Object.entries(files))
      expect(desk.read(name).equals(bytes), format).toBe(true);
    // A browser lets a page save only ten files a second.
    await page.waitForTimeout(110);
  }
});

test("every kind of maze has the command's bytes @engine", async ({ page, desk }) => {
  await visit(page, "make");
  await field(page, "Format").selectOption("json");
  const algorithms = await field(page, "Algorithm").locator("option[title]").allTextContents();
  expect(algorithms.length).toBeGreaterThan(12);
  const kinds = [
    ...algorithms.map((name) => `algorithm=${name}`),
    ...[
      "shape=round",
      "shape=triangle&outline=cat",
      "text=Zoë",
      "weave=1",
      "levels=3",
      "wrap=both&braid=0.5",
    ],
    ...["terrain=9", "difficulty=hard", "unsolvable=true", "size=300&algorithm=kruskal"],
  ];
  for (const kind of kinds) {
    await page.goto(`./#make?${kind}&seed=18446744073709551615`);
    await expect(page.locator(".command")).toContainText(kind.split(/[=&]/).slice(0, 1).join());
    await desk.runShown(page);
    expect((await download(page)).bytes.equals(desk.read("maze.json")), kind).toBe(true);
    await page.waitForTimeout(110);
  }
});

test("a picked file is a mask", async ({ page, desk }) => {
  await visit(page, "make?seed=1");
  await page.getByText("More kinds of maze").click();
  const mask = page.getByRole("group", { name: "Mask", exact: true });
  await mask.getByLabel("Choose a file").setInputFiles(join(SAMPLES, "heart.txt"));
  await expect(page.locator(".command")).toContainText("--mask heart.txt");
  desk.run("gen --seed 1 --mask heart.txt -o heart.pdf");
  expect((await download(page)).bytes).toEqual(desk.read("heart.pdf"));
});

test("an oversize request gets the engine's message, and nothing is lost", async ({ page }) => {
  await visit(page, "make?seed=1&style=tubes");
  await field(page, "Columns").fill("99999");
  await expect(page.getByRole("alert")).toContainText("99999x99999 is past the limit of 400 million cells");
  await expect(page.locator(".figure img")).toBeVisible();
  await field(page, "Columns").fill("5");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(field(page, "Style")).toHaveValue("tubes");
});

test("long work shows its progress, and can be cancelled", async ({ page }) => {
  await visit(page, "make?seed=1&algorithm=aldous-broder");
  await field(page, "Columns").fill("9000");
  await expect(page.getByText("Generating…")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("cancelled")).toBeVisible();
  await field(page, "Columns").fill("4");
  await settled(page);
  await expect(page.locator(".figure:not(.stale) img")).toBeVisible();
});

test("markup in a link stays text, in the page and in the command", async ({ page, desk }) => {
  const title = `<img src=x onerror="alert('$HOME')">`;
  await visit(page, `make?seed=1&title=${encodeURIComponent(title)}`);
  await desk.runShown(page);
  expect((await download(page)).bytes).toEqual(desk.read("maze.pdf"));
  await visit(page, `make?${encodeURIComponent("<i>x</i>")}=1`);
  await expect(page.getByRole("alert")).toContainText("unknown key '<i>x</i>'");
  await button(page, "Start over").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a large preview keeps room for names, and only a download warns of its file", async ({ page }) => {
  const [image, warning] = [page.locator(".figure img"), page.locator(".messages .warning")];
  await visit(page, "make?seed=5&size=100&weave=0.4");
  await expect(image).toBeVisible();
  await expect(warning).toHaveCount(0);
  await field(page, "Format").selectOption("png");
  await download(page);
  await expect(warning).toContainText("cannot be read back");

  await visit(page, "make?seed=5&size=100&labels=true");
  await expect.poll(() => image.evaluate((own: HTMLImageElement) => own.naturalWidth)).toBeGreaterThan(4000);
  await expect(warning).toHaveCount(0);
});
