/**
 * Pictures that Python has sent lately, and need not send again. Pyodide copies a string a letter
 * at a time, which leaves a megabyte of garbage for each picture. `views.frames` is the other end.
 */

import type { Picture } from "../generated/views";

const MOST_HELD = 64;

/** Each picture's address, by its key. It is replaced and never changed, so a call can keep it. */
export type Held = ReadonlyMap<string, string>;

export let held: Held = new Map();

/** Fills in the pictures that were left out because `offered` has them, and holds the others. */
export function complete(pictures: Picture[], keys: string[], offered: Held): void {
  pictures.forEach((picture, index) => {
    const key = keys[index];
    picture.src ||= offered.get(key)!;
    if (!held.has(key)) held = new Map([...held, [key, picture.src] as const].slice(-MOST_HELD));
  });
}
