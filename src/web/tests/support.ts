// What every test shares: the watch on the console and the network, and the command as an oracle.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

const ROOT = resolve(import.meta.dirname, "../../..");
export const SAMPLES = join(ROOT, "samples");
/** The folder of the `mazekit` command. */
const COMMANDS = process.env.MAZEKIT_BIN ?? join(ROOT, "target/debug");

/** A copy of the samples, and the command to run among them. */
export class Desk {
  readonly folder = mkdtempSync(join(tmpdir(), "mazekit-"));

  constructor() {
    cpSync(SAMPLES, this.folder, { recursive: true, filter: (path) => path !== join(SAMPLES, "out") });
  }

  /** The arguments are split at spaces. Returns what is printed. */
  run(line: string): string {
    return execFileSync(join(COMMANDS, "mazekit"), [...line.split(" "), "-q"], {
      cwd: this.folder,
      encoding: "utf8",
    });
  }

  /** Gives the command that the page shows to a shell. */
  async runShown(page: Page): Promise<void> {
    const env = { ...process.env, PATH: `${COMMANDS}${delimiter}${process.env.PATH ?? ""}` };
    execSync(await page.locator(".command").innerText(), { cwd: this.folder, env, stdio: "ignore" });
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name));
  }
}

export const test = base.extend<{ desk: Desk }>({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
    );
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(String(baseURL)) && !url.startsWith("blob:")) faults.push(`a request for ${url}`);
    });
    await use(page);
    expect(faults).toEqual([]);
    const overhang = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(overhang, "the page scrolls sideways").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  desk: async ({}, use) => {
    const desk = new Desk();
    await use(desk);
    rmSync(desk.folder, { recursive: true });
  },
});

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function field(page: Page, label: string): Locator {
  return page.getByLabel(label, { exact: true });
}

/** Loads an address afresh, and waits for its work to end. */
export async function visit(page: Page, hash: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`./#${hash}`);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await settled(page);
}

export async function settled(page: Page): Promise<void> {
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
}

export async function download(
  page: Page,
  name: string | RegExp = "Download",
): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Where a pixel of the first figure's picture is on the screen. */
export async function onScreen(page: Page, pixel: readonly [number, number]): Promise<[number, number]> {
  const overlay = page.locator(".overlay[viewBox]").first();
  await overlay.scrollIntoViewIfNeeded();
  return overlay.evaluate((svg: SVGSVGElement, [x, y]): [number, number] => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM() ?? undefined);
    return [point.x, point.y];
  }, pixel);
}

/** With a finger where the screen takes one. */
export async function pointAt(page: Page, pixel: readonly [number, number]): Promise<void> {
  const [x, y] = await onScreen(page, pixel);
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
}
