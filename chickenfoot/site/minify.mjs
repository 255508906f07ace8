// Bundles the page's scripts and styles, and prints them as one JSON object.
// Usage: node minify.mjs WEB_FOLDER GENERATED_CSS_FILE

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

const styles = `@import "./css/main.css";\n${readFileSync(generatedCss, "utf8")}`;

try {
  const [script, style, later, sound, worker, unpacker, serviceWorker] = await Promise.all([
    // Older syntax than Pyodide needs, so that an old browser gets far enough to say that it is.
    bundle({ entryPoints: ["js/main.js"], format: "iife", target: "es2017", supported: LATE }),
    bundle({ stdin: { contents: styles, loader: "css", resolveDir: web }, loader: INLINE }),
    bundle({ entryPoints: ["css/later.css"], loader: INLINE }),
    bundle({ entryPoints: ["js/sound.js"], format: "esm" }),
    bundle({ entryPoints: ["js/worker.js"], format: "esm" }),
    bundle({ entryPoints: ["js/unpacker.js"], format: "esm", legalComments: "none" }),
    bundle({ entryPoints: ["js/service-worker.js"], format: "iife" }),
  ]);
  const bundles = { script, style, later, sound, worker, unpacker, service_worker: serviceWorker };
  process.stdout.write(JSON.stringify(bundles));
} catch {
  // esbuild has already printed the error, with its place in the source.
  process.exitCode = 1;
}
