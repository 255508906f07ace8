// Turns a message into a Nostr event that only its table can read, and back.

import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

/** @typedef {import("nostr-tools/pure").Event} NostrEvent */

/** Addressable: a relay keeps the latest of each device. */
export const LOG = 34719;
/** Ephemeral: a relay passes it on. */
export const ASIDE = 24719;

const IV_BYTES = 12;
const TAG_BYTES = 16;
const MESSAGE_BYTES = 40_000;
const LONGEST_CONTENT = 4 * Math.ceil((IV_BYTES + MESSAGE_BYTES + TAG_BYTES) / 3);

export class Seal {
  #cipherKey;
  #signingKey;

  /**
   * @param {string} secret the table's, in hex
   * @param {string} key this device's, in hex
   */
  static async derive(secret, key) {
    const { subtle } = crypto;
    const bytes = Uint8Array.from(hexToBytes(secret));
    const root = await subtle.importKey("raw", bytes, "HKDF", false, ["deriveBits", "deriveKey"]);
    const [topic, cipherKey] = await Promise.all([
      subtle.deriveBits(hkdf("chickenfoot topic"), root, 256),
      subtle.deriveKey(hkdf("chickenfoot key"), root, { name: "AES-GCM", length: 256 }, false, [
        "encrypt",
        "decrypt",
      ]),
    ]);
    return new Seal(bytesToHex(new Uint8Array(topic)), cipherKey, hexToBytes(key));
  }

  /**
   * @param {string} topic
   * @param {CryptoKey} cipherKey
   * @param {Uint8Array} signingKey
   */
  constructor(topic, cipherKey, signingKey) {
    this.topic = topic;
    this.author = getPublicKey(signingKey);
    this.#cipherKey = cipherKey;
    this.#signingKey = signingKey;
  }

  /**
   * @param {number} kind
   * @param {number} time in seconds
   * @param {string} message in base64
   * @returns {Promise<NostrEvent>}
   */
  async wrap(kind, time, message) {
    const event = { kind, pubkey: this.author, created_at: time, tags: [["d", this.topic]] };
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    const sealed = await crypto.subtle.encrypt(gcm(iv, event), this.#cipherKey, decode(message));
    // Twelve bytes need no padding, so the two texts join into one.
    const content = encode(iv) + encode(new Uint8Array(sealed));
    return finalizeEvent({ ...event, content }, this.#signingKey);
  }

  /**
   * The message, or undefined unless this table sealed it, for this very kind, author and time.
   * That leaves a signature nothing to prove, so none is checked.
   * @param {NostrEvent} event
   */
  async open(event) {
    if (event.content.length > LONGEST_CONTENT) return undefined;
    try {
      const bytes = decode(event.content);
      const cipher = gcm(bytes.subarray(0, IV_BYTES), event);
      const sealed = bytes.subarray(IV_BYTES);
      return encode(new Uint8Array(await crypto.subtle.decrypt(cipher, this.#cipherKey, sealed)));
    } catch {
      return undefined;
    }
  }
}

/**
 * Whether it has the shape of an event, in the fields that are read.
 * @param {any} value
 * @returns {value is NostrEvent}
 */
export function isEvent(value) {
  return (
    [LOG, ASIDE].includes(value?.kind) &&
    Number.isSafeInteger(value.created_at) &&
    [value.id, value.pubkey, value.content].every((field) => typeof field === "string")
  );
}

/** @param {string} purpose */
function hkdf(purpose) {
  const info = new TextEncoder().encode(purpose);
  return { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info };
}

/**
 * @param {BufferSource} iv
 * @param {Pick<NostrEvent, "kind" | "pubkey" | "created_at">} event
 */
function gcm(iv, { kind, pubkey, created_at }) {
  const additionalData = new TextEncoder().encode(`${kind} ${pubkey} ${created_at}`);
  return { name: "AES-GCM", iv, additionalData };
}

/** @param {Uint8Array} bytes */
function encode(bytes) {
  return btoa(String.fromCharCode(...bytes));
}

/** @param {string} text */
function decode(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}
