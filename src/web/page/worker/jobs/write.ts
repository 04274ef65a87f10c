import { zipSync } from "fflate";

import type { Session } from "../session";
import type { NamedFile, Work } from "../types";

export interface Written {
  /** The only file that was written, or a zip of them all. */
  file: NamedFile;
  contents: { name: string; size: number }[];
}

/** A plain zip counts its files in 16 bits. */
const MOST_IN_A_ZIP = 65_535;

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** Runs a task for the files that it writes. */
export function write(session: Session, work: Work): Written | undefined {
  session.perform(work);
  const isAsGiven = (name: string): boolean =>
    work.files.some((given) => given.name === name && isSame(given.bytes, session.get(name)));
  const names = session.paths().filter((name) => !isAsGiven(name));
  if (names.length > MOST_IN_A_ZIP) {
    session.note(
      `error: ${names.length} files are more than a zip holds; put the mazes in one .jsonl, .npy or .pdf`,
    );
    return undefined;
  }
  const files = names.map((name) => session.file(name));
  const contents = files.map(({ name, bytes }) => ({ name, size: bytes.length }));
  if (files[0] && files.length === 1) return { file: files[0], contents };
  const stem = (work.output ?? work.inputs?.[0] ?? "mazes").replace(/\.\w+$/, "");
  const bytes = zipSync(Object.fromEntries(files.map((file) => [file.name, file.bytes])), { level: 1 });
  return { file: { name: `${stem}.zip`, bytes }, contents };
}
