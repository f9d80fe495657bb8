// node bundle.js '{"NAME": "path/to/entry.ts"}' prints {"NAME.js": "the bundled script"}.

import { basename } from "node:path";
import { build } from "esbuild";
import { lightenPyodide } from "./lighten-pyodide.js";

const { outputFiles } = await build({
  entryPoints: JSON.parse(process.argv[2]),
  outdir: ".",
  write: false,
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  loader: { ".css": "text" },
  logLevel: "error",
  // The rest is for Pyodide. It refuses a worker that has `importScripts`, because there it could
  // not import its own module; bundled, it has nothing left to import.
  define: { "globalThis.importScripts": "undefined", "import.meta.url": "location.href" },
  external: ["node:*", "ws"],
  plugins: [lightenPyodide],
}).catch(() => process.exit(1)); // esbuild has printed the errors

const scripts = outputFiles.map(({ path, text }) => [basename(path), text]);
console.log(JSON.stringify(Object.fromEntries(scripts)));
