// Fetches a language's start screen, and follows Python when it changes to another language.

import { HOSTED, IS_SINGLE_FILE, inflated } from "./assets.js";
import { fixture } from "./dom.js";
import { KEPT_LANGUAGE, nameThePage } from "./shell.js";

const page = document.documentElement;
let met = "";

/** @returns {Promise<import("./types.js").View>} */
export async function builtStartScreen() {
  const name = `${page.lang}.json`;
  return (IS_SINGLE_FILE ? await inflated(name) : await fetch(HOSTED[name].url)).json();
}

/** @param {string | null} catalog @returns {import("./types.js").Offer} */
export function offer(catalog) {
  /** @type {HTMLElement[]} */
  const shells = [...document.head.querySelectorAll("template")];
  const names = Object.fromEntries(shells.map(({ dataset }) => [dataset.code, dataset.name]));
  return { names, usual: String(page.dataset.usual), shown: page.lang, catalog };
}

/** @param {string} code of the view that is being drawn */
export function meetLanguage(code) {
  if (code === met) return;
  const { content } = nameThePage((met = code));
  for (const part of content.querySelectorAll("#loading, template")) {
    fixture(part.id).replaceWith(part.cloneNode(true));
  }
  const label = content.getElementById("announcer")?.getAttribute("aria-label");
  fixture("announcer").setAttribute("aria-label", String(label));
  try {
    if (code === page.dataset.usual) localStorage.removeItem(KEPT_LANGUAGE);
    else localStorage.setItem(KEPT_LANGUAGE, code);
  } catch {
    // The next start begins in the browser's language.
  }
}
