// Starts a launch from what an earlier one kept, and has that made again when any of it is lacking.
import { PACKED, SNAPSHOT, keptFor } from "./kept.js";

// The snapshot waits until the player has their answer. A first visit may be the only one.
const WAIT_ON_A_RETURN_MS = 3000;
const WAIT_OTHERWISE_MS = 120000;
const ROOM_NEEDED = 100e6; // bytes: what is kept, and as much again for updates

const site = new URL(".", location.href).href;
const { dataset, textContent } = document.getElementById("downloads");
export const downloads = JSON.parse(textContent);
// Python's memory depends on what the browser can do, so a new browser makes a new snapshot.
const stamp = `${dataset.build} ${navigator.userAgent} ${"Suspending" in WebAssembly}`;
const kept = keptFor(site, stamp);
const isSaved = () => Boolean(navigator.serviceWorker?.controller);
const wasSaved = isSaved();
let isWhole = wasSaved;
let isRestored = false;

function readInAWorker(names) {
  const worker = new Worker("static/reading-worker.js", { type: "module" });
  worker.postMessage({ site, stamp, names });
  const arrival = (name) =>
    new Promise((done) => {
      worker.addEventListener("message", ({ data }) => data.name === name && done(data.content));
      for (const failure of ["error", "messageerror"]) worker.addEventListener(failure, () => done());
    });
  return new Map(names.map((name) => [name, arrival(name)]));
}

const packed = downloads.map(({ url }) => url).filter((url) => url.endsWith(PACKED));
const arriving = wasSaved ? readInAWorker([SNAPSHOT, ...packed]) : new Map();

// Returns a file's bytes, the compiled module of a WebAssembly file, or nothing.
// Each is given once, so that its memory is freed after use.
export async function readKept(name) {
  const content = await arriving.get(name);
  arriving.delete(name);
  if (!content) isWhole = false;
  return content;
}

// An empty snapshot records that one is of no use with this build in this browser.
window.muggins.snapshot = readKept(SNAPSHOT).then((bytes) => {
  isRestored = bytes?.byteLength > 0;
  return isRestored ? bytes : undefined;
});

async function startWithoutSnapshot() {
  await kept.write(SNAPSHOT, new Uint8Array()).catch(kept.clear);
  location.reload();
}

async function keepForNextTime() {
  if (!isSaved()) return;
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_NEEDED) return;
  const worker = new Worker("static/snapshot-worker.js", { type: "module" });
  worker.postMessage({ site, stamp, downloads, maxTouchPoints: navigator.maxTouchPoints });
}

addEventListener("muggins:settled", () => {
  const isUp = document.body.classList.contains("ready");
  const isReturn = wasSaved && performance.getEntriesByType("navigation")[0]?.type !== "reload";
  if (isUp && !isWhole) setTimeout(keepForNextTime, isReturn ? WAIT_ON_A_RETURN_MS : WAIT_OTHERWISE_MS);
  if (!isUp && isRestored) startWithoutSnapshot();
});
