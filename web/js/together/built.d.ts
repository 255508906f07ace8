/** The build puts it in front of together.js. */
declare const BUILT: {
  /** The archive of chickenfoot/app/together/, in gzip and base64. */
  bytecode: string;
  styles: string;
  relays: string[];
  /** A digest of all the game's Python. */
  release: string;
};
