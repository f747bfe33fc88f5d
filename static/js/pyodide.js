// The entry point of the runtime's script: Pyodide's loader, and the module that it would fetch.

export { loadPyodide } from "pyodide";
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
