// Runs pack.py inside Pyodide, since bytecode belongs to one version of Python.
// Usage: node pack.mjs library NAMES_AS_JSON PYODIDE_FOLDER ARCHIVE LIBRARY_SOURCE
//        node pack.mjs game NAMES_AS_JSON PYODIDE_FOLDER ARCHIVE MICROPIP_WHEEL GAME_WHEEL

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

// Left to find its own folder, Pyodide reads a stack trace, and drops any parentheses.
const [job, names, indexURL, archive, ...inputs] = process.argv.slice(2);

// A fixed hash seed makes the same source give the same bytes, and so the same file name.
// Bytecode keeps its line numbers but not its columns, which only underline a traceback's source.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };

/** @param {import("pyodide").PyodideAPI} pyodide @param {unknown[]} more */
function pack(pyodide, ...more) {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  return pyodide.globals.get(`pack_${job}`)(pyodide.toPy(JSON.parse(names)), ...more);
}

/** @param {string[]} inputs */
async function packLibrary([stdLibURL]) {
  const pyodide = await loadPyodide({ env, indexURL, stdLibURL });
  return pack(pyodide, pyodide.runPython("import sys; list(sys.modules)"));
}

/** @param {string[]} inputs */
async function packGame([micropipWheel, gameWheel]) {
  const pyodide = await loadPyodide({ env, indexURL });
  await pyodide.loadPackage(micropipWheel);
  const wheel = `/tmp/${basename(gameWheel)}`;
  pyodide.FS.writeFile(wheel, readFileSync(gameWheel));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
  return pack(pyodide);
}

try {
  const packed = await (job === "library" ? packLibrary : packGame)(inputs);
  writeFileSync(archive, packed.toJs());
} catch (error) {
  // Left to itself, Node would quote the megabyte-long line that threw.
  console.error(String(error));
  process.exitCode = 1;
}
