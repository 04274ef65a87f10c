// What a file of each format is called, and which options it takes.

import type { Format, Key, Options, Task } from "../worker/types";
import { isOn } from "./form";

/** Whether a format can obey a key. The engine refuses the rest, so the page holds them back. */
function takes({ name, isPicture }: Format, key: Key, isCut: boolean): boolean {
  if (key.name === "cut") return isCut;
  if (key.name === "animate" || key.name === "speed") return name === "gif";
  if (key.name === "wall-height" || key.name === "base-thickness") return name === "stl";
  switch (key.heading) {
    case "Picture":
    case "Look":
      return isPicture && !isCut;
    case "PDF":
      return name === "pdf";
    case "Printing and cutting":
      return name === "stl" || isCut;
    default:
      return key.name !== "to";
  }
}

/** The options and the output of a task that writes this format. */
export function writing(
  format: Format,
  stem: string,
  all: Options,
  keys: Key[],
): Pick<Task, "options" | "output"> {
  const isCut = format.name === "svg" && all.some(([name, value]) => name === "cut" && isOn(value));
  const options = all.filter(([name]) => keys.every((key) => key.name !== name || takes(format, key, isCut)));
  // These two stand for several formats.
  if (["txt", "csv"].includes(format.extension)) options.push(["to", format.name]);
  return { options, output: `${stem}.${format.extension}` };
}
