// Bundles the page's scripts and styles, and prints them as one JSON object.
// Usage: node minify.mjs WEB_FOLDER GENERATED_CSS_AS_JSON

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const [web, generatedCss] = process.argv.slice(2);

// The oldest browsers that run Pyodide.
const SUPPORTED = ["chrome112", "firefox114", "safari16.4"];
// Browsers have had it since 2019, and nothing can stand in for it.
const LATE = { "dynamic-import": true };
/** @type {Record<string, import("esbuild").Loader>} */
const INLINE = { ".woff2": "dataurl", ".png": "dataurl", ".svg": "dataurl" };

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const common = { absWorkingDir: web, bundle: true, minify: true, target: SUPPORTED };
  const { outputFiles } = await build({ ...common, ...options, charset: "utf8", write: false });
  return outputFiles[0].text.trim();
}

const generated = JSON.parse(readFileSync(generatedCss, "utf8"));

/** @param {string} file @param {string} more @returns {import("esbuild").BuildOptions} */
function styles(file, more) {
  const contents = `@import "./css/${file}";\n${more}`;
  return { stdin: { contents, loader: "css", resolveDir: web }, loader: INLINE };
}

/** @type {Record<string, import("esbuild").BuildOptions>} */
const BUNDLES = {
  // Older syntax than Pyodide needs, so that an old browser gets far enough to say that it is.
  script: { entryPoints: ["js/main.js"], format: "iife", target: "es2017", supported: LATE },
  first_script: { entryPoints: ["js/first.js"], format: "iife", target: "es2017" },
  style: styles("main.css", generated.style),
  later: styles("later.css", generated.later),
  sound: { entryPoints: ["js/sound.js"], format: "esm" },
  worker: { entryPoints: ["js/worker.js"], format: "esm" },
  unpacker: { entryPoints: ["js/unpacker.js"], format: "esm", legalComments: "none" },
  service_worker: { entryPoints: ["js/service-worker.js"], format: "iife" },
  together: { entryPoints: ["js/together/index.js"], format: "esm", legalComments: "none" },
  together_style: { entryPoints: ["css/together.css"], loader: INLINE },
};

try {
  const made = Object.entries(BUNDLES).map(async ([name, options]) => [name, await bundle(options)]);
  process.stdout.write(JSON.stringify(Object.fromEntries(await Promise.all(made))));
} catch {
  // esbuild has already printed the error, with its place in the source.
  process.exitCode = 1;
}
