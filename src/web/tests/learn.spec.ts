import type { Page } from "@playwright/test";

import { button, expect, field, onScreen, pointAt, test, visit } from "./support";

const MAZE = "size=5x5&algorithm=wilson&braid=0.4&seed=3";
const MAKE = "gen --size 5x5 --algorithm wilson --braid 0.4 --seed 3 -o maze.json";
/** One corridor of three cells. With names, a cell is 64 pixels wide and the first begins at 92. */
const CORRIDOR = "learn?size=3x1&seed=1";
const FIRST_WALL = [92 + 64, 92 + 32] as const;
const SECOND_WALL = [92 + 128, 92 + 32] as const;

async function vertices(page: Page, names: string[]): Promise<void> {
  await expect(page.locator("thead th")).toHaveText(names);
  for (const panel of ["Maze", "Graph"]) {
    await expect(page.getByRole("region", { name: panel, exact: true }).locator("text.vertex")).toHaveText(
      names,
    );
  }
}

test("the search steps both ways, with the command's stack, and the matrix is the command's", async ({
  page,
  desk,
}) => {
  desk.run(MAKE);
  desk.run("to-graph maze.json -o matrix.txt");
  const trace = desk.run("solve matrix.txt --trace").split("\n\n")[0]?.split("\n").slice(1) ?? [];
  const stacks = trace.map((line) => line.replace(/^\s*\d+\s+\w+\s+\w+\s+/, "").split(", "));
  expect(stacks).toHaveLength(23);

  await visit(page, `learn?${MAZE}`);
  const stack = page.getByRole("list", { name: "Stack" }).getByRole("listitem");
  for (const names of stacks) {
    await button(page, "Step").click();
    await expect(stack).toHaveText(names);
  }
  await expect(page.getByText("Path: S, G1, G2, G5, G7, G8, G6, G9, E")).toBeVisible();
  await button(page, "Back").click();
  await expect(stack).toHaveText(stacks[21] ?? []);
  await expect(page.getByText("22 of 23 operations")).toBeVisible();

  const digits = (await page.locator("tbody td").allTextContents()).join("");
  expect(digits).toBe(
    desk.read("matrix.txt").toString().trim().split("\n").slice(1, -1).join("").replace(/\s/g, ""),
  );

  await field(page, "Breadth first").check();
  await expect(page.getByRole("list", { name: "Queue" })).toBeAttached();
});

test("the maze, the graph and the matrix follow a wall, and the link holds it", async ({ page }) => {
  await visit(page, CORRIDOR);
  await button(page, "To the end").click();
  await vertices(page, ["S", "E"]);
  await pointAt(page, FIRST_WALL);
  await vertices(page, ["S", "D1", "D2", "E"]);
  await expect(page.getByText("There is no path.")).toBeVisible();

  await visit(page, new URL(page.url()).hash.slice(1));
  await vertices(page, ["S", "D1", "D2", "E"]);
  await pointAt(page, FIRST_WALL);
  await vertices(page, ["S", "E"]);
  await button(page, "Undo").click();
  await vertices(page, ["S", "D1", "D2", "E"]);
});

test("a drag draws several walls, and the keyboard erases them", async ({ page }) => {
  await visit(page, CORRIDOR);
  await page.mouse.move(...(await onScreen(page, FIRST_WALL)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, SECOND_WALL)), { steps: 5 });
  await page.mouse.up();
  await vertices(page, ["S", "D1", "D2", "D3", "E"]);
  await page.getByRole("application").focus();
  for (const key of ["Enter", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await vertices(page, ["S", "E"]);
});

test("answers are checked", async ({ page }) => {
  await visit(page, `learn?${MAZE}`);
  const verdicts = {
    "S, G1, G2, G5, G7, G8, G6, G9, E": /A valid path.*--order forward --push one/,
    "S, G1, G9, E": /Not right. Step 2/,
    "no path": /Not right/,
  };
  for (const [answer, verdict] of Object.entries(verdicts)) {
    await field(page, "Your path").fill(answer);
    await button(page, "Check").click();
    await expect(page.locator(".verdict")).toHaveText(verdict);
  }
});
