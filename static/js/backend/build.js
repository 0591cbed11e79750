// Fetches the engine's WebAssembly build, and prepares the script of its workers.

import { fetchAsset } from "../assets.js";
import workerScript from "./worker.js?text";

const TIMEOUT_MS = 60_000;

// A module whose only content is the type of a function that returns a 128-bit vector.
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

/** The build that suits this browser. */
export function buildName() {
  return globalThis.WebAssembly?.validate(SIMD_PROBE) ? "simd" : "plain";
}

export async function loadBuild() {
  if (!globalThis.WebAssembly) throw new Error("this browser has no WebAssembly");
  const response = await fetchAsset(`wasm/${buildName()}.wasm`, TIMEOUT_MS);
  // Compiling from bytes works even on a file host that does not know the type of .wasm.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  // A worker made from a blob starts offline, and also when the board is embedded in another site.
  const workerUrl = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  return { module, workerUrl };
}
