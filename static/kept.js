// What is kept on the device to make a launch quick: the large files unpacked, and a snapshot of
// Python's memory. It is apart from the offline copy, and losing any of it only costs time.
export const SNAPSHOT = "snapshot";
export const PACKED = ".packed"; // a gzipped file, which the runtime asks for by its plain name
export const isWasm = (name) => name.endsWith(`.wasm${PACKED}`);
const CHECKSUM = "Muggins-Checksum";

async function checksum(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

export function unpacked(response) {
  return response.body.pipeThrough(new DecompressionStream("gzip"));
}

// Nothing that was kept under another stamp is ever read.
export function keptFor(site, stamp) {
  const cacheName = `muggins:quick:${site}`;
  const keyOf = (name) => `${site}${name}?${encodeURIComponent(stamp)}`;
  return {
    // The bytes, or nothing if they are missing or damaged.
    async read(name) {
      try {
        const response = await caches.match(keyOf(name), { cacheName });
        const bytes = await response.arrayBuffer();
        if ((await checksum(bytes)) === response.headers.get(CHECKSUM)) return bytes;
      } catch {}
    },
    async write(name, bytes) {
      const headers = { [CHECKSUM]: await checksum(bytes) };
      await (await caches.open(cacheName)).put(keyOf(name), new Response(bytes, { headers }));
    },
    clear: () => caches.delete(cacheName),
  };
}

// Over a third of a snapshot is zeros, mostly Python's stack, and reading them would slow a launch.
// So it is kept as a map of the pages that are in use, followed by those pages.
const PAGE = 65536; // bytes. The map has this size too, with a byte for each page.

export function withoutBlankPages(memory) {
  const page = (at) => memory.subarray(at * PAGE, (at + 1) * PAGE);
  const map = Uint8Array.from({ length: PAGE }, (_, at) => page(at).some(Boolean));
  const used = [...map.keys()].filter((at) => map[at]).map(page);
  return new Blob([map, ...used]).arrayBuffer();
}

// Fresh memory is all zeros, so the blank pages at the end are not put back.
export function withBlankPages(buffer) {
  const kept = new Uint8Array(buffer);
  const map = kept.subarray(0, PAGE);
  const sizeOfLast = kept.length % PAGE || PAGE;
  const memory = new Uint8Array(map.lastIndexOf(1) * PAGE + sizeOfLast);
  let from = PAGE;
  map.forEach((isUsed, at) => isUsed && memory.set(kept.subarray(from, (from += PAGE)), at * PAGE));
  return memory.buffer;
}
