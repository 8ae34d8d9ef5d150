// The Web Worker of the static page. It fetches the engine and starts it, and the engine then
// takes the page's messages. tools/site puts Go's wasm_exec.js and the build's facts before this.

/** A download that is silent for this long is dead. */
const longestSilence = 20000;

// Few hosts compress WebAssembly, so there is a compressed copy for the browsers that can unpack it.
const engine = "DecompressionStream" in self ? build.packedEngine : build.engine;
const address = new URL(`../${engine.path}`, location.href).href;

/** @param {number} size */
const percentOf = (size) => Math.ceil((100 * size) / engine.size);

/** @param {boolean} afresh The browser's own cache may hold what failed. */
async function download(afresh) {
  const stalled = new AbortController();
  let silence = setTimeout(() => stalled.abort(), longestSilence);
  const response = await fetch(address, { cache: afresh ? "reload" : "default", signal: stalled.signal });
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const reader = response.body.getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(silence);
    silence = setTimeout(() => stalled.abort(), longestSilence);
    chunks.push(chunk.value);
    const before = percentOf(size);
    size += chunk.value.length;
    if (percentOf(size) > before) postMessage({ percent: percentOf(size) }); // each redraws the page
  }
  clearTimeout(silence);
  if (size !== engine.size) throw new Error("cut short");
  return new Blob(chunks);
}

/** @param {Blob} file */
function unpack(file) {
  const code = engine === build.engine ? file : file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(code).arrayBuffer();
}

const openCache = () => caches.open(new URL(".", location.href).href);
const unpackedAddress = new URL(`../${build.engine.path}`, location.href).href;

/** Returns the engine as an earlier visit unpacked it, which spares a phone half a second. */
const recall = async () => (await (await openCache()).match(unpackedAddress))?.arrayBuffer();

/**
 * Leaves the engine where the service worker and the next visit will look for it.
 * @param {Blob} file
 * @param {ArrayBuffer} code
 */
async function keep(file, code) {
  const cache = await openCache();
  await cache.put(address, new Response(file));
  await cache.put(unpackedAddress, new Response(code));
}

/** @param {boolean} afresh */
async function run(afresh) {
  let trouble = "site.download_failed";
  try {
    const kept = afresh ? undefined : await recall().catch(() => undefined); // a browser may refuse storage
    const file = kept ? undefined : await download(afresh);
    const code = kept ?? (await unpack(/** @type {Blob} */ (file)));
    trouble = "site.unsupported";
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(code, go.importObject);
    if (file) await keep(file, code).catch(() => {});
    go.exit = () => postMessage({ trouble });
    go.run(instance).catch(go.exit);
  } catch {
    postMessage({ trouble });
  }
}

self.onmessage = ({ data }) => run(data.afresh);
