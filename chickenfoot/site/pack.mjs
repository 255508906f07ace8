// Runs a job of pack.py inside Pyodide, since bytecode belongs to one version of Python.
// Usage: node pack.mjs library|game NAMES_AS_JSON ARCHIVE [MICROPIP_WHEEL GAME_WHEEL]

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [job, names, archive, micropipWheel, gameWheel] = process.argv.slice(2);

async function pack() {
  // A fixed hash seed makes the same source give the same bytes, and so the same file name.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const bootModules = pyodide.runPython("import sys; list(sys.modules)");
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  const wanted = pyodide.toPy(JSON.parse(names));
  if (job === "library") return pyodide.globals.get("pack_library")(bootModules, wanted);

  await pyodide.loadPackage(micropipWheel);
  const wheel = `/tmp/${basename(gameWheel)}`;
  pyodide.FS.writeFile(wheel, readFileSync(gameWheel));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
  return pyodide.globals.get("pack_game")(wanted);
}

try {
  writeFileSync(archive, (await pack()).toJs());
} catch (error) {
  // Left to itself, Node would quote the megabyte-long line that threw.
  console.error(String(error));
  process.exitCode = 1;
}
