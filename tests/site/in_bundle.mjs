// Runs the Python on standard input in the built site's own Pyodide, library and game, and prints
// the value of its last expression.
// Usage: node in_bundle.mjs SITE_FOLDER SCRATCH_FOLDER

import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [site, scratch] = process.argv.slice(2);
const STOCK_NAMES = {
  loader: "pyodide.mjs",
  glue: "pyodide.asm.mjs",
  python: "pyodide.asm.wasm",
  library: "python_stdlib.zip",
  game: "game.zip",
};

for (const asset of readdirSync(join(site, "assets"))) {
  const name = STOCK_NAMES[asset.split("-")[0]];
  if (name) copyFileSync(join(site, "assets", asset), join(scratch, name));
}

try {
  const { loadPyodide } = await import(pathToFileURL(join(scratch, "pyodide.mjs")));
  const pyodide = await loadPyodide({
    indexURL: scratch,
    lockFileURL: "node_modules/pyodide/pyodide-lock.json",
    env: { PYTHONPATH: "/game.zip" },
    fsInit: (files) => files.writeFile("/game.zip", readFileSync(join(scratch, "game.zip"))),
  });
  process.stdout.write(pyodide.runPython(await text(process.stdin)));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
