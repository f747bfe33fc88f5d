// Starts Pyodide and hands the page over to huit.shell.browser.page.
/* global DOWNLOADS, PYODIDE_BUILD -- from py/tools/build/site.py */

import { catalogueFile, Downloads } from "./downloads.js";
import { Failure, showCrash } from "./failure.js";
import { parsed } from "./parsed.js";

const GAME_PATH = "/game.zip";

export async function startPython(language) {
  if (location.protocol === "file:") throw new Failure("file", location.href);
  for (const feature of ["WebAssembly", "DecompressionStream"]) {
    if (!window[feature]) throw new Failure("wasm", `${feature} is missing`);
  }

  const words = catalogueFile(language);
  const downloads = new Downloads([...Object.values(DOWNLOADS), words].filter(Boolean), showProgress);
  const interpreter = Promise.all([
    compile(downloads, DOWNLOADS.wasm),
    importScript(downloads, DOWNLOADS.script),
    downloads.unpack(DOWNLOADS.library),
  ]);
  // On a first visit the interpreter has the line to itself, and the game arrives while it starts.
  const lineIsFree = navigator.serviceWorker?.controller ? Promise.resolve() : interpreter;
  const [game, catalogue, pyodide] = await downloads.watch(
    Promise.all([
      lineIsFree.then(() => downloads.unpack(DOWNLOADS.game)),
      words && lineIsFree.then(() => downloads.unpack(words)),
      interpreter.then(load), // Last, since it borrows `fetch`.
    ]),
  );
  pyodide.FS.writeFile(GAME_PATH, new Uint8Array(game));
  pyodide.pyimport("sys").path.append(GAME_PATH);
  await parsed;
  pyodide.pyimport("huit.shell.browser.page").start(catalogue);
  stopOnFatalError(pyodide);
  return pyodide;
}

/**
 * Where it finds either of these, Pyodide runs asyncio's callbacks on stacks of their own (JSPI),
 * on which Chromium's tab has crashed. The game never suspends Python, and Pyodide has no option.
 */
function forbidStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;
}

function showProgress(share) {
  const bar = document.getElementById("loading-progress");
  if (bar) bar.value = share;
}

/**
 * After a fatal error, Pyodide still lets timers and listeners call into its broken interpreter,
 * which could then draw or save anything. It has no public way to hear of one, or to stop them.
 */
function stopOnFatalError({ _api, _module }) {
  _api.on_fatal = (error) => {
    _module.callPyObject = _module.callPyObjectMaybePromising = () => {};
    showCrash(error.message);
  };
}

async function compile(downloads, file) {
  const { response, arrived } = await downloads.openWasm(file);
  // Given the response itself, the browser compiles as it downloads, and keeps the result.
  const compiled = WebAssembly.compileStreaming(response).catch(async (error) => {
    await arrived; // A broken download is the better explanation.
    throw new Failure("wasm", error.message);
  });
  return (await Promise.all([compiled, arrived]))[0];
}

async function importScript(downloads, file) {
  // import() reports no progress, so fetch first; it then finds the file in the browser's cache.
  const { arrived } = await downloads.open(file, /(java|ecma)script/i);
  await arrived;
  const imported = import(new URL(file.url, location.href).href).catch((error) => {
    throw new Failure(error instanceof SyntaxError ? "wasm" : "download", error.message);
  });
  return downloads.expect(file, imported);
}

/**
 * loadPyodide() has no option for files that are already here, and hangs if its WebAssembly fails.
 * So, while it runs, stand in for the two functions through which it would get them.
 */
async function load([wasm, { loadPyodide, createPyodideModule }, library]) {
  forbidStackSwitching();
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async () => ({ ok: true, arrayBuffer: async () => library });
      WebAssembly.instantiateStreaming = (_response, imports) =>
        WebAssembly.instantiate(wasm, imports).then(
          (instance) => ({ instance, module: wasm }),
          reject,
        );
      loadPyodide({
        createPyodideModule,
        indexURL: ".",
        lockFileContents: { info: PYODIDE_BUILD, packages: {} }, // The game installs no package.
      }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
