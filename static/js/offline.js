// The page's side of the service worker and of installation. huit.shell.installation speaks.

import { handOver } from "./cache.js";

let installPrompt = null;
let notify = () => {};

// The browser may offer this before Python is there to listen.
window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  notify("installable");
});
window.addEventListener("appinstalled", () => notify("installed"));

export const offline = {
  /**
   * Registers the worker. `listener` then hears:
   *   unavailable   the game cannot be kept for offline use
   *   stored        it has just been
   *   ready         it already was
   *   update        a newer release is complete, and waits for applyUpdate()
   *   installable, installed
   */
  start(listener) {
    notify = listener;
    if (installPrompt) notify("installable");
    register().catch(() => notify("unavailable"));
  },

  async applyUpdate() {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    // With none waiting, another tab has let it in already.
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => {
      if (waiting.state !== "activating") location.reload();
    });
    waiting.postMessage("activate");
  },

  promptInstall() {
    installPrompt?.prompt();
    installPrompt = null; // It works only once.
  },
};

async function register() {
  await handOver().catch(() => {}); // The worker fetches whatever is missing.
  const registration = await navigator.serviceWorker.register("sw.js");

  const followed = new Set(); // The one that is installing may also come with `updatefound`.
  function follow(worker) {
    if (followed.has(worker)) return;
    followed.add(worker);
    const isFirst = !registration.active;
    const report = () => {
      if (isFirst && worker.state === "activated") notify("stored");
      if (isFirst && worker.state === "redundant" && !registration.active) notify("unavailable");
      if (!isFirst && worker.state === "installed") notify("update");
    };
    worker.addEventListener("statechange", report);
    report();
  }

  if (registration.active) notify("ready");
  for (const worker of [registration.waiting, registration.installing]) {
    if (worker) follow(worker);
  }
  registration.addEventListener("updatefound", () => follow(registration.installing));

  // An installed app can stay open for weeks without the navigation that looks for an update.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {}); // Offline: next time.
  });
}
