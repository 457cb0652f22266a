// Downloads the program: its core at once, and the built-in maps and the large codecs when it asks for them.
import createProgram, {lateParts, wasmBytes} from './isoterra.js';

// A connection may stall without failing.
const TIMEOUT_MS = 120000;
const NOT_DOWNLOADED = 'The game could not be downloaded.';

/** The files that scripts/pack-page sets aside. Implements the page_fetch calls of platform/web/page.h. */
class LateParts {
  /** @type {Set<string>} */
  pending = new Set();
  /** @type {Map<string, Uint8Array>} */
  arrived = new Map();
  /** @type {WebAssembly.Exports} What the codecs call, and the table in which the core looks for them. */
  core = {};

  /**
   * A part that fails is neither pending nor arrived, and may be asked for again.
   * @param {string} name
   */
  start(name) {
    if (this.pending.has(name) || this.arrived.has(name)) return;
    this.pending.add(name);
    void this.#load(name).catch((failure) => console.warn(name, String(failure))).finally(() => this.pending.delete(name));
  }

  /** @param {string} name */
  async #load(name) {
    // The hash passes over a cached part of another version, and refuses one that has since replaced ours on the server.
    const integrity = lateParts[name], address = new URL(`${name}?${encodeURIComponent(integrity)}`, import.meta.url);
    const bytes = await (await fetch(address, {integrity, signal: AbortSignal.timeout(TIMEOUT_MS)})).arrayBuffer();
    if (name.endsWith('.wasm')) await WebAssembly.instantiate(bytes, {primary: this.core});
    this.arrived.set(name, new Uint8Array(bytes));
  }
}

/** @param {(share: number) => void} onProgress */
async function compileCore(onProgress) {
  const response = await fetch(new URL('isoterra.wasm', import.meta.url));
  if (!response.ok || !response.body) throw new Error(NOT_DOWNLOADED);
  let loaded = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, controller) {
      onProgress((loaded += chunk.length) / wasmBytes);
      controller.enqueue(chunk);
    },
  }));
  try {
    // Not every server knows this type.
    return await WebAssembly.compileStreaming(new Response(counted, {headers: {'Content-Type': 'application/wasm'}}));
  } catch (failure) {
    const cannotRun = typeof WebAssembly !== 'object' || failure instanceof WebAssembly.CompileError;
    throw new Error(cannotRun ? 'This game needs WebAssembly with SIMD, which this browser lacks or has switched off.' : NOT_DOWNLOADED);
  }
}

/**
 * @param {import('./isoterra.js').Settings} settings
 * @param {(share: number) => void} onProgress
 */
export async function loadProgram(settings, onProgress = () => undefined) {
  const code = await compileCore(onProgress), parts = new LateParts();
  return createProgram({
    ...settings,
    parts,
    instantiateWasm: (imports, receive) => void WebAssembly.instantiate(code, imports).then((instance) => {
      parts.core = instance.exports;
      receive(instance, code);
    }),
  });
}
