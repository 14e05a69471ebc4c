// What PyScript takes for Pyodide: the real one, started from a snapshot if there is one.
const pyodide = await import("./pyodide.mjs");

export const version = pyodide.version;

export async function loadPyodide(options) {
  const snapshot = await window.muggins.snapshot;
  const interpreter = await pyodide.loadPyodide({ ...options, _loadSnapshot: snapshot });
  // Pyodide keeps its options for good, and the snapshot is as large as Python's whole memory.
  delete interpreter._api.config._loadSnapshot;
  delete window.muggins.snapshot;
  return interpreter;
}
