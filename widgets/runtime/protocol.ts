/** The messages between the page and its worker. */

export type Bytes = Uint8Array<ArrayBuffer>;

export type Request =
  | { type: "wasm"; bytes?: Bytes } // piece by piece, and then with none
  | { type: "stdlib"; bytes: Bytes }
  | { type: "packages"; archives: Bytes[] }
  | { type: "data"; name: string; bytes: Bytes }
  | { type: "call"; id: number; view: string; params: string }
  | { type: "abort"; id: number };

/**
 * What one turn of a call gave. Its text is a JSON frame for `frame`, a data file's name for
 * `missing`, a message for the reader for `refused` and a traceback for `raised`. Only `frame`
 * leaves the call open.
 */
export type Outcome = "frame" | "done" | "missing" | "refused" | "raised";

export type Reply =
  | { type: "ready" }
  | { type: "crashed"; message: string }
  | { type: "turn"; id: number; outcome: Outcome; text: string };
