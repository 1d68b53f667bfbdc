/** Runs the WebAssembly engine. The first message is its module, and each later one a command. */

/**
 * @typedef {object} Exports What apps/wasm/main.c offers.
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(bytes: number) => number} allocate
 * @property {(address: number, bytes: number) => number} run
 */

const WASI_BAD_FILE = 8;
const decoder = new TextDecoder();
/** @type {Exports} */
let engine;
let output = "";

/** @type {(address: number, bytes: number) => Uint8Array} */
const memoryAt = (address, bytes) => new Uint8Array(engine.memory.buffer, address >>> 0, bytes);

const imports = {
  page: {
    /** @type {(address: number, bytes: number) => void} */
    write(address, bytes) {
      output += decoder.decode(memoryAt(address, bytes), { stream: true });
    },
    /** @type {(address: number, bytes: number) => void} */
    progress(address, bytes) {
      postMessage({ progress: new TextDecoder().decode(memoryAt(address, bytes)) });
    },
    seconds: () => performance.now() / 1000,
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
  },
  wasi_snapshot_preview1: {
    fd_close: () => WASI_BAD_FILE,
    fd_seek: () => WASI_BAD_FILE,
    fd_write: () => WASI_BAD_FILE,
  },
};

/** @param {string[]} words */
function run(words) {
  // A NUL would end its word early, and so start another.
  const text = words.map((word) => `${word.replaceAll("\0", "\uFFFD")}\0`).join("");
  const bytes = new TextEncoder().encode(text);
  const address = engine.allocate(bytes.length);
  if (!address) throw new Error("no memory");
  memoryAt(address, bytes.length).set(bytes);
  output = "";
  engine.run(address, bytes.length);
  postMessage({ output });
}

/** @param {MessageEvent<WebAssembly.Module | string[]>} event */
onmessage = ({ data }) => {
  if (Array.isArray(data)) return run(data);
  const { exports } = new WebAssembly.Instance(data, imports);
  engine = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  engine._initialize();
};
