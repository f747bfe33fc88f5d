// Runs in <head>, before the first paint: dresses the page as it was left, then starts Python.
// A classic script, not a module, so that it also runs from file: and can say why that fails.

import { applyAppearance } from "./appearance.js";
import { fetchCatalogue, importQr } from "./downloads.js";
import { showCrash, showFailure } from "./failure.js";
import { chooseLanguage, translate, translateWhileParsing } from "./language.js";
import { offline } from "./offline.js";
import { startPython } from "./python.js";
import { readStored } from "./stored.js";

const address = new URLSearchParams(location.search);
const settings = readStored("settings");
const language = chooseLanguage(address, settings);

document.documentElement.dataset.booted = ""; // See static/boot.css.
translateWhileParsing(language);
applyAppearance(address, settings);

// The help opens and closes while Python is still loading, or has failed to. A <form method="dialog">
// would not do for closing: Firefox 115 holds it to the policy's form-action.
document.addEventListener("click", ({ target }) => {
  const opener = target.closest?.("[data-opens]");
  const dialog = opener && document.getElementById(opener.dataset.opens);
  if (dialog && !dialog.open) dialog.showModal();
  target.closest?.("[data-closes]")?.closest("dialog").close();
});

// `python` resolves to Pyodide, for the benchmarks and for whoever opens the console.
const python = startPython(language).catch(showFailure);
window.huitBoot = { translate, fetchCatalogue, importQr, offline, showCrash, python };
