import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** The site holds mazekit and its font, whose licences must go with them. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const files = ["../../LICENSE-MIT", "../../LICENSE-DEJAVU", "node_modules/fflate/LICENSE"];
    const source = files.map((file) => readFileSync(file, "utf8")).join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

export default defineConfig({
  root: "page",
  // Every link is relative, so that the site works under any path.
  base: "./",
  plugins: [licences],
  build: { outDir: "../target/site", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
  worker: { format: "es" },
});
