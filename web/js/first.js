// Runs before the first paint: chooses the language, and puts that language's shell in the page.
// chickenfoot/app/page/speaking.py keeps to the same order: a link, the setting, the browser.

import { KEPT_LANGUAGE, nameThePage, shellOf } from "./shell.js";

const { dataset } = document.documentElement;

/** @param {(string | null | undefined)[]} tags such as es-MX */
function firstOffered(tags) {
  return tags.map((tag) => String(tag).toLowerCase().split(/[^a-z]/)[0]).find(shellOf);
}

let kept;
try {
  // Python reads only the fragment, and takes the language out once it has been kept.
  const { search, hash, pathname } = location;
  const asked = /[?&](lang=[^&]*)/i.exec(search);
  if (asked) history.replaceState(null, "", `${pathname}#${asked[1]}${hash.replace("#", "&")}`);
  kept = localStorage.getItem(KEPT_LANGUAGE);
} catch {
  // The browser denies storage, so the setting lasted only as long as its tab.
}
const linked = /[#&;?]lang(?:=|%3d)(\w+)/i.exec(location.hash);
dataset.usual = firstOffered([...navigator.languages, "en"]);
const code = firstOffered([linked?.[1], kept]) ?? String(dataset.usual);
document.body.append(nameThePage(code).content.cloneNode(true));
