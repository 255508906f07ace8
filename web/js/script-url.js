/**
 * From disk, a data: URL is the only kind of script that every browser lets a worker load.
 * @param {string} name what stack traces call it, in place of the whole URL
 * @param {string} script
 */
export function scriptUrl(name, script) {
  const source = `${script}\n//# sourceURL=${name}`;
  return `data:text/javascript;charset=utf-8,${source.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
}
