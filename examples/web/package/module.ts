// Starts the WebAssembly. It and its tables are inlined, so that no bundler, server or runtime needs
// telling where to find them.

import { initSync } from "./bindings.js";
import { gunzipSync } from "./gunzip.js";
import wasm from "./wasm.js";

/** Both are compressed first, since a server's gzip would win back little of what base64 adds. */
function unpacked(base64: string): Uint8Array<ArrayBuffer> {
  return gunzipSync(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}

const { memory } = initSync({ module: unpacked(wasm) });

/**
 * Copies the tables that `../bindgen/tables.rs` took out back into the module's memory. Until then
 * `solve` and `Guide` must not be given a 4x4 board. Nothing else reads the tables.
 */
export function installTables(base64: string): void {
  const bytes = unpacked(base64);
  const numbers = new DataView(bytes.buffer, bytes.byteOffset);
  for (let start = 0; start < bytes.length;) {
    const [address, length] = [numbers.getUint32(start, true), numbers.getUint32(start + 4, true)];
    start += 8;
    new Uint8Array(memory.buffer).set(bytes.subarray(start, start + length), address);
    start += length;
  }
}
