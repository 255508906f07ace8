import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

const WORKERS = ["web/js/worker.js", "web/js/unpacker.js"];
const SERVICE_WORKER = "web/js/service-worker.js";
// What all browsers had by 2022 is in the oldest that the README names. The rest is by name.
const OLDEST_BROWSERS = {
  available: 2022,
  allowAtRules: ["container", "property"], // Without the second, tiles are only slower to move.
  allowProperties: [
    ...["container", "outline", "user-select"],
    // Some of those browsers ignore these, and the page works without them.
    ...["accent-color", "forced-color-adjust", "orphans", "widows"],
    ...["overscroll-behavior", "scrollbar-width", "text-size-adjust"],
  ],
};

export default [
  { ignores: [".cache/", ".trials/", ".venv/", "dist/", "**/._*"] },
  {
    files: ["**/*.{js,mjs}"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/**/*.js", "tests/**/*.js"],
    ignores: [...WORKERS, SERVICE_WORKER],
    languageOptions: { globals: globals.browser },
  },
  { files: WORKERS, languageOptions: { globals: globals.worker } },
  { files: [SERVICE_WORKER], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ["web/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", OLDEST_BROWSERS],
      "no-restricted-syntax": [
        "error",
        {
          selector: 'Declaration[property="content"] Operator[value="/"]',
          message: "Alternative text in `content` needs Safari 17.4 or Firefox 128.",
        },
      ],
    },
  },
];
