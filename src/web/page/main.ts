// Starts the engine, and shows the screen that the address names.

import { readAddress } from "./parts/address";
import { h } from "./parts/dom";
import { Engine } from "./parts/engine";
import type { View } from "./parts/view";
import { learnView } from "./views/learn";
import { makeView } from "./views/make";
import { openView } from "./views/open";
import { playView } from "./views/play";
import { recipesView } from "./views/recipes";
import type { Catalogue } from "./worker/types";

const SCREENS = [
  { name: "make", title: "Make", build: makeView },
  { name: "open", title: "Open", build: openView },
  { name: "learn", title: "Learn", build: learnView },
  { name: "play", title: "Play", build: playView },
  { name: "recipes", title: "Recipes", build: recipesView },
] as const;

function route(main: HTMLElement, catalogue: Catalogue): void {
  const links = SCREENS.map(({ name, title }) => h("a", { href: `#${name}` }, title));
  document.querySelector("nav")?.append(...links);
  // A screen is built when it is first seen, and then keeps its work.
  const views = new Map<string, View>();
  const show = (): void => {
    const { name, options } = readAddress();
    const screen = SCREENS.find((screen) => screen.name === name) ?? SCREENS[0];
    const view = views.get(screen.name) ?? screen.build(catalogue);
    views.set(screen.name, view);
    for (const link of links) link.ariaCurrent = link.hash === `#${screen.name}` ? "page" : null;
    document.title = `${screen.title} · mazekit`;
    main.replaceChildren(view.element);
    window.scrollTo(0, 0);
    view.show?.(options);
  };
  window.addEventListener("hashchange", show);
  show();
}

async function start(main: HTMLElement): Promise<void> {
  const engine = new Engine();
  try {
    const reply = await engine.run("catalogue", undefined);
    if (!reply?.result) throw new Error(reply?.notes.join(" "));
    route(main, reply.result);
  } catch (cause) {
    main.replaceChildren(
      h("p", { className: "loading", role: "alert" }, `mazekit could not start: ${String(cause)}`),
    );
  }
  engine.cancel();
}

const main = document.querySelector("main");
if (main) void start(main);
