// Calls a function of in_pyodide.py in the page's own Python, the only one that writes its bytecode.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

// Left to itself, Node would quote the line at fault, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const { runtime, library, folder, call, argument } = JSON.parse(await text(process.stdin));
const pyodide = await loadPyodide({
  indexURL: runtime,
  stdLibURL: library,
  env: { PYTHONHASHSEED: "0" }, // The same bytes on every build.
});
pyodide.mountNodeFS("/job", folder);
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
pyodide.globals.get(call)(pyodide.toPy(argument));
