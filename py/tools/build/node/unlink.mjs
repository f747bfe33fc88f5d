// Takes out of Pyodide what only serves to load extension modules, which the game never does.
//
// Its WebAssembly exports all of CPython and the C library for them: thousands of symbols that its
// script registers one by one at every start, and that keep dead code alive.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import binaryen from "binaryen";

// What Pyodide was compiled with. Allowing more would let Binaryen write what Safari cannot read.
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
].reduce((all, name) => all | binaryen.Features[name], 0);
// How the script takes an export: `_free=Module["_free"]=wasmExports["free"];`
const BINDING = /([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;?/g;
const DECLARATION_OF_ALL = /var (?:[\w$]+,){1000,}[\w$]+/;

const { stock, out } = JSON.parse(await text(process.stdin));
const script = readFileSync(join(stock, "pyodide.asm.mjs"), "utf8");
const loader = readFileSync(join(stock, "pyodide.mjs"), "utf8");
const wasm = readFileSync(join(stock, "pyodide.asm.wasm"));
const compiled = new WebAssembly.Module(wasm);

// Any mention counts as a use, so this errs on the side of keeping.
const uses = script.replace(BINDING, "").replace(DECLARATION_OF_ALL, "") + loader;
const words = new Set(uses.match(/[\w$]+/g));
for (const { name } of WebAssembly.Module.imports(compiled)) words.add(name);
const isUsed = (name) => words.has(name) || words.has(`_${name}`);

const module = binaryen.readBinary(wasm);
module.setFeatures(FEATURES);
for (const { name, kind } of WebAssembly.Module.exports(compiled)) {
  if (["function", "global"].includes(kind) && !isUsed(name)) module.removeExport(name);
}
module.runPasses(["remove-unused-module-elements"]);

writeFileSync(join(out, "pyodide.asm.wasm"), module.emitBinary());
writeFileSync(
  join(out, "pyodide.asm.mjs"),
  script.replace(BINDING, (binding, _variable, name) => (isUsed(name) ? binding : "")),
);
