// Reads and checks what a launch starts from. That is 45 MB, and the page has taps to answer.
import { keptFor } from "./kept.js";

onmessage = async ({ data: { site, stamp, names } }) => {
  const kept = keptFor(site, stamp);
  async function handOver(name) {
    const bytes = await kept.read(name);
    postMessage({ name, bytes }, bytes ? [bytes] : []);
  }
  await Promise.all(names.map(handOver));
  close();
};
