import js from "@eslint/js";
import globals from "globals";

const WORKER = "web/js/worker.js";
const SERVICE_WORKER = "web/js/service-worker.js";

export default [
  { ignores: [".cache/", ".venv/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/**/*.js", "tests/**/*.js"],
    ignores: [WORKER, SERVICE_WORKER],
    languageOptions: { globals: globals.browser },
  },
  { files: [WORKER], languageOptions: { globals: globals.worker } },
  { files: [SERVICE_WORKER], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
];
