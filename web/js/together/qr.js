// Gives each element that has `data-qr` that text's QR code as its background. It is done by a
// rule, since a patch would leave an element's own style on whatever it reused the element for.

import { generate } from "lean-qr";
import { toSvgDataURL } from "lean-qr/extras/svg";

export const codeSheet = new CSSStyleSheet();
let drawn = "";

export function drawCodes() {
  const elements = [...document.querySelectorAll("[data-qr]")];
  const texts = elements.map((element) => element.getAttribute("data-qr") ?? "");
  if (JSON.stringify(texts) === drawn) return;
  drawn = JSON.stringify(texts);
  codeSheet.replaceSync(texts.map(rule).join(""));
}

/** @param {string} text */
function rule(text) {
  try {
    const image = toSvgDataURL(generate(text), { on: "black", off: "white" });
    const background = `url("${image}") center / contain no-repeat`;
    return `[data-qr="${CSS.escape(text)}"] { background: ${background} }`;
  } catch {
    return ""; // No code holds over 2,953 bytes.
  }
}
