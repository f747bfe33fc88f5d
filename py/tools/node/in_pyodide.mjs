// Calls a function of in_pyodide.py in the page's own Python, the only one that writes its bytecode.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { library, folder, call, argument } = JSON.parse(await text(process.stdin));
const pyodide = await loadPyodide({
  stdLibURL: library,
  env: { PYTHONHASHSEED: "0" }, // The same bytes on every build.
});
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  pyodide.globals.get(call)(pyodide.toPy(argument));
} catch (error) {
  console.error(error.message.trim().split("\n").at(-1).replace(/^\w+: /, ""));
  process.exit(1);
}
