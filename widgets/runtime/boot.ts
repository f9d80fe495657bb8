/** Starting Pyodide inside a worker from bytes alone, with no request to the network. */

import { loadPyodide, type Lockfile, type PyodideAPI, type PyodideConfig } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Bytes } from "./protocol";

type FileSystem = PyodideAPI["FS"];

interface Config extends PyodideConfig {
  /**
   * Give Python's C functions their addresses only when a module asks for them. A module's own
   * function then wins over Python's of the same name, so this is for modules that we know.
   */
  linksOnDemand?: boolean;
}

/** Pyodide wants an address for its files. Nothing is ever sent to this one. */
const NOWHERE = "https://pyodide.invalid/";

/** Pyodide also wants the standard library as a zip, but Python imports plain files sooner. */
const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");
const STDLIB = "/stdlib";

/** `stdlib` is an archive for `unpack`. It does what it can before the files have come. */
export async function boot(
  wasm: Bytes | ReadableStream<Bytes>,
  stdlib: Bytes | Promise<Bytes>,
  config: Config = {},
): Promise<PyodideAPI> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      // Pyodide has no option that takes bytes, so we answer for the network. It also only warns
      // when its WebAssembly is refused, and then waits for ever.
      globalThis.fetch = () => Promise.resolve(new Response(EMPTY_ZIP));
      WebAssembly.instantiateStreaming = (_, imports) => {
        const response = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
        const instantiated = instantiateStreaming(response, imports);
        instantiated.catch(reject);
        return instantiated;
      };
      loadPyodide({
        ...config,
        indexURL: NOWHERE,
        packageBaseUrl: NOWHERE,
        lockFileContents: { info, packages: {} } as Lockfile,
        createPyodideModule,
        env: { ...config.env, PYTHONPATH: STDLIB },
        fsInit: async (files) => unpack(files, await stdlib, STDLIB),
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export function writeFile(files: FileSystem, path: string, bytes: Bytes): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes, { canOwn: true });
}

/** Unpack an archive made by `pack` in `textcond_site.assets.bytecode`, without copying it. */
export function unpack(files: FileSystem, archive: Bytes, folder: string): void {
  let start = archive.indexOf("\n".charCodeAt(0)) + 1;
  const header = new TextDecoder().decode(archive.subarray(0, start));
  for (const [name, size] of JSON.parse(header) as [string, number][]) {
    writeFile(files, `${folder}/${name}`, archive.subarray(start, start + size));
    start += size;
  }
}
