// Runs bytecode.py inside Pyodide, since bytecode must come from the Python that will load it.
import { join } from "node:path";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [modules, app, out] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(modules, path)));
const { loadPyodide } = await load("pyodide/pyodide.mjs");
const { default: bundled } = await load("@pyscript/core/src/stdlib/pyscript.js");

// A fixed hash seed keeps the output the same from build to build.
// Without column ranges, tracebacks still have their lines and the bytecode is much smaller.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
// Left to itself, Pyodide reads its folder from a stack trace, and trips over a parenthesis in it.
const pyodide = await loadPyodide({ env, indexURL: join(modules, "pyodide") });
pyodide.mountNodeFS("/source/muggins", app);
pyodide.mountNodeFS("/out", out);
pyodide.FS.mkdirTree("/source/pyscript");
for (const [name, text] of Object.entries(bundled.pyscript)) {
  pyodide.FS.writeFile(`/source/pyscript/${name}`, text);
}
await pyodide.runPythonAsync(readFileSync(join(app, "site", "bytecode.py"), "utf8"));
