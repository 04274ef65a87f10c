import { join } from "node:path";
import type { Page } from "@playwright/test";

import { button, type Desk, expect, field, onScreen, pointAt, test, visit } from "./support";

/** The command's shortest path through the maze of an address. */
function shortest(desk: Desk, options: string): number[][] {
  desk.run(`gen --${options.replaceAll("&", " --")} -o maze.json`);
  return (JSON.parse(desk.run("solve maze.json --algorithm bfs --json")) as { path: number[][] }).path;
}

/** The keys for a path through squares. A move that is no step to a neighbour has gone through a seam. */
function keysFor(path: number[][]): string[] {
  return path.slice(1).map((to, index) => {
    const from = path[index] ?? [];
    const axis = to.findIndex((number, axis) => number !== from[axis]);
    const change = (to[axis] ?? 0) - (from[axis] ?? 0);
    const keys = [
      ["PageDown", "PageUp"],
      ["ArrowUp", "ArrowDown"],
      ["ArrowLeft", "ArrowRight"],
    ].at(axis - to.length);
    return keys?.[change === 1 || change < -1 ? 1 : 0] ?? "";
  });
}

async function centreOf(page: Page, selector: string): Promise<[number, number]> {
  const circle = page.locator(selector).first();
  return [Number(await circle.getAttribute("cx")), Number(await circle.getAttribute("cy"))];
}

for (const options of ["size=6&seed=2", "size=4&levels=2&seed=1", "size=6&wrap=both&seed=3"]) {
  test(`the keys walk ${options}`, async ({ page, desk }) => {
    const keys = keysFor(shortest(desk, options));
    await visit(page, `play?${options}`);
    await expect(field(page, "Fewest")).toHaveText(String(keys.length));
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByText(`You made it in ${keys.length} moves! No route is shorter.`)).toBeVisible();
  });

  test(`the keys walk the page that the command writes for ${options}`, async ({ page, desk }) => {
    const keys = keysFor(shortest(desk, options));
    desk.run("render maze.json maze.html --title <b>Mine</b>");
    await page.route("**/maze.html", (route) => route.fulfill({ path: join(desk.folder, "maze.html") }));
    await page.goto("maze.html");
    await expect(page.getByRole("heading")).toHaveText("<b>Mine</b>");
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.getByRole("status")).toHaveText(
      `Solved in ${keys.length} moves. There is no better way!`,
    );
  });
}

for (const options of [
  "size=4&shape=hex&seed=1",
  "size=4&shape=round&seed=1",
  "size=7x4&shape=triangle&seed=1",
  "size=6&weave=1&seed=2",
]) {
  test(`pointing at each hint walks ${options}`, async ({ page, desk }) => {
    const steps = shortest(desk, options).length - 1;
    await visit(page, `play?${options}`);
    for (let hints = 0; hints < steps && (await page.locator(".outcome").textContent()) === ""; hints++) {
      await page.keyboard.press("h");
      await pointAt(page, await centreOf(page, ".hint"));
      await expect(page.locator(".hint")).toHaveCount(0);
    }
    await expect(page.locator(".outcome")).toHaveText(
      new RegExp(`in ${steps} moves, with \\d+ hints! No route is shorter`),
    );
  });
}

test("a drag moves the player, a wall does not, and a detour counts", async ({ page }) => {
  await visit(page, "play?size=4x1&seed=1");
  // Cells are 40 pixels wide, and the first begins at 32.
  expect(await centreOf(page, ".player")).toEqual([52, 52]);
  await page.keyboard.press("ArrowUp");
  await expect(field(page, "Moves")).toHaveText("0");
  await page.mouse.move(...(await onScreen(page, [52, 52])));
  await page.mouse.down();
  for (const x of [92, 52, 172]) await page.mouse.move(...(await onScreen(page, [x, 52])), { steps: 4 });
  await page.mouse.up();
  await expect(page.getByText("You made it in 5 moves! It can be done in 3.")).toBeVisible();
  await button(page, "Restart").click();
  await expect(field(page, "Moves")).toHaveText("0");
});

test("a maze that was made can be played, and is still there afterwards", async ({ page, desk }) => {
  const options = "size=8&algorithm=prim&seed=5";
  await visit(page, `make?${options}&solve=true`);
  await button(page, "Play it").click();
  await expect(field(page, "Fewest")).toHaveText(String(shortest(desk, options).length - 1));
  expect(page.url()).toContain(`#play?${options}`);
  await page.getByRole("link", { name: "Make" }).click();
  await expect(page).toHaveURL(new RegExp(`${options}&solve=true$`));
});
