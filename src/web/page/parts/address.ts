// The address is `#SCREEN?KEY=VALUE&…`. What follows the `#` is never sent to the server.

export function readAddress(): { name: string; options: URLSearchParams } {
  const [, name = "", query = ""] = /^#([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { name: name || "make", options: new URLSearchParams(query) };
}

/** Brings the address up to date, if that screen is still the one shown. */
export function writeAddress(name: string, options: URLSearchParams): void {
  const hash = options.size > 0 ? `#${name}?${options.toString()}` : `#${name}`;
  if (readAddress().name === name && location.hash !== hash) history.replaceState(null, "", hash);
}

/** Seeds are kept short enough to read out to a class. */
const SEEDS = 1_000_000;

export function freshSeed(): string {
  return String(Math.floor(Math.random() * SEEDS));
}
