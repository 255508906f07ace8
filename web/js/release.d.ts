/** Each file's hash, by path. The build puts it in front of the service worker. */
declare const RELEASE: Record<string, string>;
