import { licenseText } from "./runtime.js";

/** Well above what Python accepts. A larger file is not read: its size is enough to refuse it. */
const LARGEST_READ = 6_000_000;

/** @param {{ name: string, text: string }} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  save(href, name);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function saveLicenses() {
  download({ name: "chickenfoot-licenses.txt", text: await licenseText() });
}

/**
 * A page is not told when a download fails, so this first asks the host for the file.
 * @param {HTMLElement} link
 */
export async function saveGame(link) {
  const href = link.getAttribute("href") ?? "";
  const response = await fetch(href, { method: "HEAD", cache: "no-store" });
  if (!response.ok) throw new Error(`${href}: HTTP ${response.status}`);
  save(href, href);
}

/** @param {string} href @param {string} name */
function save(href, name) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {Blob} file @returns {Promise<string | null>} its bytes in base64, or null on failure */
export function readFile(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.size > LARGEST_READ ? new Blob() : file);
  });
}
