// Downloads the runtime with real progress, and starts PyScript.
import "./effects.js";
import "./offline.js";
import { PACKED, isWasm, unpacked } from "./kept.js";
import { downloads as files, readKept } from "./quick-start.js";

const { fail, progress } = window.muggins;
const DOWNLOAD_SHARE = 0.7; // of the bar; the rest is Python starting
const STAGES = { "Loaded interpreter": 0.9, "Loaded Pyodide": 0.95 };

const total = files.reduce((sum, file) => sum + file.size, 0);
let received = 0;

function report(bytes) {
  received += bytes;
  const text = received < total ? "Downloading Python…" : "Starting Python…";
  // In whole steps, since each repaint takes time from the start-up.
  progress((DOWNLOAD_SHARE * Math.floor((20 * received) / total)) / 20, text);
}

async function count(response) {
  const reader = response.body.getReader();
  for (let part; !(part = await reader.read()).done; ) report(part.value.length);
}

function failDownload() {
  fail("Muggins could not be downloaded. Check the connection, or wait a minute if it is being updated.");
}

async function download({ url, hash }) {
  // A checked download arrives in one piece, so the largest goes unchecked, to show progress.
  const integrity = isWasm(url) ? "" : hash;
  // A hash that does not match may only mean that the browser's own cache is stale.
  const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  count(response.clone()).catch(failDownload);
  return url.endsWith(PACKED) ? unpacked(response) : response.body;
}

// Returns a response, or a compiled module for Python itself, which compiles while it downloads.
async function load(file) {
  const kept = file.url.endsWith(PACKED) && (await readKept(file.url));
  if (kept) report(file.size);
  if (!isWasm(file.url)) return new Response(kept || (await download(file)));
  const headers = { "Content-Type": "application/wasm" };
  return kept || WebAssembly.compileStreaming(new Response(await download(file), { headers }));
}

// The runtime asks for its files one after another. Fetch them all now, and hand each over once.
const early = new Map(files.map((file) => [new URL(file.url.replace(PACKED, ""), location.href).href, load(file)]));
Promise.all(early.values()).catch(failDownload);
// Pyodide passes on whatever it fetched, which is the module from `load`. The single file has no downloads.
if (files.length) {
  WebAssembly.instantiateStreaming = async (fetched, imports) => {
    const module = await fetched;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}
const plainFetch = window.fetch.bind(window);
window.fetch = (request, options) => {
  const url = new URL(request.url ?? request, location.href).href;
  const response = early.get(url);
  early.delete(url);
  return response ?? plainFetch(request, options);
};

// PyScript opens IndexedDB for packages, of which we have none, and cannot start where storage is
// blocked. It gets an empty database instead.
function answered(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const empty = { close() {}, transaction: () => ({ objectStore: () => ({ getAllKeys: () => answered([]) }) }) };
Object.defineProperty(window, "indexedDB", { value: { open: () => answered(empty) } });

const failStart = () => fail("Muggins could not start. Try again, or update this browser.");
addEventListener("unhandledrejection", failStart);
addEventListener("py:done", failStart, true); // harmless once Python has taken over
addEventListener("py:progress", ({ detail }) => {
  if (detail in STAGES) progress(STAGES[detail], "Starting Python…");
});

// Pyodide would ask for this only once everything before it had arrived.
import("../pyodide/pyodide.asm.mjs").catch(failDownload);

try {
  const { hooks, stdlib } = await import("../pyscript/core.js");
  // This hook is for workers, and would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  // First on the path, so that PyScript's own package is found there too, already compiled.
  hooks.main.onReady.add(({ interpreter }) => {
    interpreter.runPython("import os, sys; sys.path.insert(0, os.path.abspath('app.zip'))");
    // So the script that writes out that package's source need not be compiled and run.
    const run = interpreter.runPythonAsync;
    interpreter.runPythonAsync = (code, options) => run(code.replace(stdlib.trim(), ""), options);
  });
} catch {
  failDownload();
}
