// Put into every page of a benchmark, ahead of the page's own scripts. It only watches.

window.probe = {
  /** When each `data-state` was first reached, in milliseconds since the navigation began. */
  reached: {},

  /** Resolves with the first of these states that the page is in, now or later. */
  reach(...states) {
    return new Promise((resolve, reject) => {
      const observer = new MutationObserver(check);
      function check() {
        const state = document.body?.dataset.state;
        if (states.includes(state)) resolve(state);
        else if (state === "error") reject(new Error("The page has failed."));
        else return;
        observer.disconnect();
      }
      observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
      check();
    });
  },
};

new MutationObserver(() => {
  probe.reached[document.body.dataset.state] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
