// Starts a Python of its own, imports the app, and keeps its memory for later launches.
// A worker cannot see the page or its storage, so nothing of the player's can be in the snapshot.
import { PACKED, SNAPSHOT, keptFor, unpacked, withoutBlankPages } from "./kept.js";

async function unpack(site, { url, hash }) {
  // The hash refuses the files of an update that another tab has taken meanwhile.
  const response = await fetch(site + url, { integrity: hash });
  return [url, await new Response(unpacked(response)).arrayBuffer()];
}

// A launch can restore no more memory than it starts with. If a screen outgrows that, this begins
// again and stops short of it.
async function takeSnapshot(site, files, mostSteps = Infinity) {
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files.get(String(url).slice(site.length) + PACKED), { headers });
  const { loadPyodide } = await import("../pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({ indexURL: `${site}pyodide/`, _makeSnapshot: true });
  const room = pyodide._module.HEAP8.length;
  pyodide.FS.writeFile("app.zip", new Uint8Array(files.get(`app.zip${PACKED}`)));
  pyodide.runPython(`import os, sys; sys.path.insert(0, os.path.abspath("app.zip"))
from muggins.ui import preload`);
  const steps = Math.min(mostSteps, pyodide.runPython("len(preload.IN_ORDER_OF_NEED)"));
  if (!steps) throw new RangeError("Not even the first screen fits in a snapshot.");
  for (let step = 0; step < steps; step++) {
    pyodide.runPython(`preload.preload(${step})`);
    if (pyodide._module.HEAP8.length > room) return takeSnapshot(site, files, step);
  }
  return withoutBlankPages(pyodide.makeMemorySnapshot());
}

onmessage = async ({ data: { site, stamp, downloads, maxTouchPoints } }) => {
  // Pyodide tells an iPad from a Mac by this, which a worker lacks, and must take the page's path.
  navigator.maxTouchPoints = maxTouchPoints;
  const kept = keptFor(site, stamp);
  try {
    const packed = downloads.filter(({ url }) => url.endsWith(PACKED));
    const files = new Map(await Promise.all(packed.map((file) => unpack(site, file))));
    // An empty one saves every later launch from trying again.
    files.set(SNAPSHOT, await takeSnapshot(site, files).catch(() => new Uint8Array()));
    await kept.clear();
    try {
      for (const [name, bytes] of files) await kept.write(name, bytes);
    } catch {
      await kept.clear(); // there is no room, and the offline copy needs what there is
    }
  } finally {
    close();
  }
};
