// Runs the Python on standard input in the built site's own Pyodide, library and game, and prints
// the value of its last expression.
// Usage: node in_bundle.mjs FOLDER, which has those files unpacked, by their stock names

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [folder] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const pyodide = await loadPyodide({
    indexURL: folder,
    lockFileURL: "node_modules/pyodide/pyodide-lock.json",
    env: { PYTHONPATH: "/game.zip" },
    fsInit: (files) => {
      for (const name of ["game.zip", "together.zip"]) {
        files.writeFile(`/${name}`, readFileSync(join(folder, name)));
      }
    },
  });
  process.stdout.write(pyodide.runPython(await text(process.stdin)));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
