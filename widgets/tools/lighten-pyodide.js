// Pyodide's WebAssembly exports thousands of C functions, and its script handles each one twice as
// it starts. This esbuild plugin spares it that work.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const NAMING = /(?<=[;{])([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](\.value>>>0)?;/g;
const MENTIONS_WHEN_UNUSED = 3; // its declaration, and twice in its naming

/** Drops the names that no JavaScript uses. C modules link by the WebAssembly's own names. */
function dropUnusedNames(script, loader) {
  const mentions = new Map();
  for (const [word] of (script + loader).matchAll(/[\w$]+/g)) {
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  }
  return replaced(script, NAMING, (naming, name) =>
    mentions.get(name) > MENTIONS_WHEN_UNUSED ? naming : "",
  );
}

/** Adds the option `linksOnDemand`, which `boot.ts` describes. */
function offerLinkingOnDemand(script) {
  return replaced(script, "updateGOT(origExports);", "if(!Module.API.config.linksOnDemand)$&");
}

function replaced(script, pattern, replacement) {
  const changed = script.replace(pattern, replacement);
  if (changed === script) throw new Error(`Pyodide's script no longer has ${pattern}`);
  return changed;
}

export const lightenPyodide = {
  name: "lighten-pyodide",
  setup(build) {
    build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      const loader = readFileSync(join(dirname(path), "pyodide.mjs"), "utf8");
      const script = dropUnusedNames(readFileSync(path, "utf8"), loader);
      return { contents: offerLinkingOnDemand(script) };
    });
  },
};
