// Reads and checks what a launch starts from. That is 45 MB, and the page has taps to answer.
import { isWasm, keptFor } from "./kept.js";

onmessage = async ({ data: { site, stamp, names } }) => {
  const kept = keptFor(site, stamp);
  async function handOver(name) {
    const bytes = await kept.read(name);
    if (!bytes) postMessage({ name });
    // Compiling it here saves the page from copying ten megabytes twice.
    else if (isWasm(name)) postMessage({ name, content: await WebAssembly.compile(bytes) });
    else postMessage({ name, content: bytes }, [bytes]);
  }
  await Promise.all(names.map(handOver));
  close();
};
