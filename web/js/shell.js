// What the build has written into the page for each language: see chickenfoot/site/shell.py.

/** The language last shown, if it was not the browser's. It is only for the first paint. */
export const KEPT_LANGUAGE = "chickenfoot-language";

/** @param {string} code */
export function shellOf(code) {
  return /** @type {HTMLTemplateElement} */ (document.getElementById(`shell-${code}`));
}

/** For the tab, a screen reader, and the app if it is installed. @param {string} code */
export function nameThePage(code) {
  const shell = shellOf(code);
  const { title = "", manifest = "" } = shell.dataset;
  document.documentElement.lang = code;
  document.title = title;
  document.querySelector("[rel=manifest]")?.setAttribute("href", manifest);
  return shell;
}
