/** Well above what Python accepts. A larger file is not read: its size is enough to refuse it. */
const LARGEST_READ = 6_000_000;

/** @param {{ name: string, text: string }} file */
export function download({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {File} file @returns {Promise<string | null>} its bytes in base64, or null on failure */
export function readFile(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.size > LARGEST_READ ? new Blob() : file);
  });
}
