// Why the game could not start, or cannot go on. The words for each cause are in index.html.

import { parsed } from "./parsed.js";

// Trying again changes neither the browser nor the address.
const HOPELESS = ["wasm", "file"];

export class Failure extends Error {
  /** `kind` is one of the page's `data-failure` values. */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

export async function showFailure(error) {
  const known = error instanceof Failure;
  const kind = known ? error.kind : "start";
  if (!known) console.error(error);
  await parsed;

  const panel = document.getElementById("failure");
  for (const message of panel.querySelectorAll("[data-failure]")) {
    message.hidden = message.dataset.failure !== kind;
  }
  document.getElementById("failure-detail").textContent = error?.message ?? String(error);
  const retry = document.getElementById("failure-retry");
  retry.hidden = HOPELESS.includes(kind);
  retry.addEventListener("click", () => location.reload());
  panel.hidden = false;
  document.body.dataset.state = "error";
}

/** The game has failed, or its interpreter has died: nothing that it drew answers any more. */
export async function showCrash(detail) {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  for (const part of document.querySelectorAll("#toolbar, #notice, #table, #elsewhere")) part.inert = true;
  await showFailure(new Failure("crash", detail));
  document.getElementById("failure-retry").focus();
}
