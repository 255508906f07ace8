// A worker that unpacks one xz file as its parts come, and answers with the whole.
// The library takes one file at a time, and never gives its memory back, so each has a worker.

import { XzReadableStream } from "xz-decompress";
import { joined } from "./joined.js";

/** @type {ReadableStream<Uint8Array>} */
const packed = new ReadableStream({
  start(parts) {
    self.onmessage = ({ data }) => (data ? parts.enqueue(data) : parts.close());
  },
});

async function unpack() {
  const reader = new XzReadableStream(packed).getReader();
  const parts = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) parts.push(read.value);
  return joined(parts).buffer;
}

unpack().then(
  (bytes) => self.postMessage(bytes, [bytes]),
  (error) => self.postMessage(String(error)),
);
