// Reads and checks what a launch starts from. That is over 30 MB, and the page has taps to answer.
import { SNAPSHOT, isWasm, keptFor, withBlankPages } from "./kept.js";

onmessage = async ({ data: { site, stamp, names } }) => {
  const kept = keptFor(site, stamp);
  async function handOver(name) {
    const bytes = await kept.read(name);
    if (!bytes) return postMessage({ name });
    // Compiling it here saves the page from copying ten megabytes twice.
    if (isWasm(name)) return postMessage({ name, content: await WebAssembly.compile(bytes) });
    const content = name === SNAPSHOT ? withBlankPages(bytes) : bytes;
    postMessage({ name, content }, [content]);
  }
  // The page waits for an answer about each, and does without any that fails.
  await Promise.all(names.map((name) => handOver(name).catch(() => postMessage({ name }))));
  close();
};
