/** The worker: starts Python, then lets the open calls take turns. */

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { boot, unpack, writeFile } from "./boot";
import type { Bytes, Outcome, Reply, Request } from "./protocol";

const PACKAGES = "/packages";

interface Sys {
  path: { append: (folder: string) => void };
}

/** `textcond_bridge.py`. Only numbers and strings cross, so there is no proxy to free. */
interface Bridge {
  open_call: (id: number, view: string, params: string) => void;
  take_turn: (id: number) => string;
  close_call: (id: number) => void;
}

// The marks in this file end the phases that `bench/phases.py` reports.
performance.mark("script");

// Pyodide starts at once. It compiles its WebAssembly as that arrives, and then waits for the rest.
let wasm: ReadableStreamDefaultController<Bytes>;
let giveStdlib: (bytes: Bytes) => void;
const booted = boot(
  new ReadableStream<Bytes>({ start: (stream) => void (wasm = stream) }),
  new Promise((resolve) => (giveStdlib = resolve)),
  { env: { PYTHONOPTIMIZE: "2" }, linksOnDemand: true },
);
// A failure waits for the packages. If a damaged file caused it, the page will have said so by then.
booted.catch(() => {});

let pyodide: PyodideAPI;
let bridge: Bridge;

/** The open calls, next to run first. */
let queue: number[] = [];

// A message to ourselves lets the page's messages in between turns, without setTimeout's delay.
const turns = new MessageChannel();
let isTurnScheduled = false;

function scheduleTurn(): void {
  if (isTurnScheduled || queue.length === 0) return;
  isTurnScheduled = true;
  turns.port2.postMessage(null);
}

turns.port1.onmessage = () => {
  isTurnScheduled = false;
  const id = queue.shift();
  if (id === undefined) return;
  const result = bridge.take_turn(id);
  const space = result.indexOf(" ");
  const outcome = result.slice(0, space) as Outcome;
  reply({ type: "turn", id, outcome, text: result.slice(space + 1) });
  if (outcome === "frame") queue.push(id);
  scheduleTurn();
};

async function handle(request: Request): Promise<void> {
  switch (request.type) {
    case "wasm":
      if (request.bytes) return wasm.enqueue(request.bytes);
      performance.mark("wasm");
      return wasm.close();
    case "stdlib":
      return giveStdlib(request.bytes);
    case "packages": {
      pyodide = await booted;
      performance.mark("python");
      for (const archive of request.archives) unpack(pyodide.FS, archive, PACKAGES);
      (pyodide.pyimport("sys") as Sys).path.append(PACKAGES);
      (pyodide.pyimport("numpy") as PyProxy).destroy();
      performance.mark("numpy");
      const { open_call, take_turn, close_call } = pyodide.pyimport("textcond_bridge") as Bridge;
      bridge = { open_call, take_turn, close_call };
      return reply({ type: "ready" });
    }
    case "data":
      return writeFile(pyodide.FS, `${PACKAGES}/textcond/data/${request.name}`, request.bytes);
    case "call":
      bridge.open_call(request.id, request.view, request.params);
      queue.unshift(request.id);
      return scheduleTurn();
    case "abort":
      bridge.close_call(request.id);
      queue = queue.filter((id) => id !== request.id);
      return;
  }
}

function reply(message: Reply): void {
  postMessage(message);
}

let handled = Promise.resolve();
onmessage = (event: MessageEvent<Request>) => {
  handled = handled.then(() => handle(event.data));
};

onunhandledrejection = (event) => {
  // The last line of a traceback names the cause.
  reply({ type: "crashed", message: String(event.reason).trimEnd().split("\n").at(-1)! });
};
