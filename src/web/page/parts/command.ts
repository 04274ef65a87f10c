// Spells a task as the command that does the same.

import type { Key, Task } from "../worker/types";
import { isOn } from "./form";

/** For a POSIX shell. */
function quoted(word: string): string {
  return /^[\w.,:=/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Word by word. */
export function commandFor({ verb, options, inputs = [], output }: Task, keys: Key[]): string[] {
  const flags = options.flatMap(([name, value]) => {
    if (keys.find((key) => key.name === name)?.valueName === null) return isOn(value) ? [`--${name}`] : [];
    return value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];
  });
  const path = (name: string): string => (name.startsWith("-") ? `./${name}` : name);
  const destination = output === undefined ? [] : verb === "render" ? [path(output)] : ["-o", path(output)];
  return ["mazekit", verb, ...inputs.map(path), ...flags, ...destination].map(quoted);
}
