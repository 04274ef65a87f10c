import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** The site is served under a path, as most hosts would. */
const SITE = "http://127.0.0.1:4719/some/where/";
const BENCH = "**/speed.bench.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: "target/test-results",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: SITE,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    },
  },
  webServer: { command: "vite preview --host 127.0.0.1 --port 4719 --base /some/where/", url: SITE },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      // What does not depend on the screen is tested once.
      grepInvert: /@engine/,
      use: { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
    },
    { name: "bench", testMatch: BENCH, use: { viewport: { width: 1280, height: 800 } } },
  ],
});
