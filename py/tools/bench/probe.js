// Put into every page of a benchmark, ahead of the page's own scripts. It watches the page,
// and plays it through the hooks that any program may use.

window.probe = {
  /** When each `data-state` was first reached, in milliseconds since the navigation began. */
  reached: {},

  /** Resolves with the first of these states that the page is in, now or later. */
  reach(...states) {
    return new Promise((resolve, reject) => {
      const observer = new MutationObserver(check);
      const timer = setTimeout(() => reject(new Error(`Never reached ${states}.`)), 60_000);
      function check() {
        const state = document.body?.dataset.state;
        if (states.includes(state)) resolve(state);
        else if (state === "error") reject(new Error(document.getElementById("failure").innerText));
        else return;
        observer.disconnect();
        clearTimeout(timer);
      }
      observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
      check();
    });
  },

  /** The control that a person with no strategy would press now. */
  nextControl() {
    const usable = ":not([hidden], [aria-disabled=true])";
    const controls = {
      "your-turn": `:is(#hand button, #draw, #take, #wait, #pass)${usable}`,
      "choose-more": "#lay",
      "choose-suit": "#suit-picker [data-suit]",
      "choose-rank": "[data-testid=rank-picker] [data-rank]",
      "round-over": "#next-round",
      "match-over": "#play-again",
    };
    return document.querySelector(controls[document.body.dataset.state]);
  },

  atRest: () =>
    probe.reach("your-turn", "choose-more", "choose-suit", "choose-rank", "round-over", "match-over"),

  /** Plays until so many rounds have ended, or until the match does if `rounds` is null. */
  async play(rounds) {
    for (let ended = 0; ; ) {
      await new Promise(requestAnimationFrame);
      const state = await probe.atRest();
      ended += state.endsWith("-over");
      if (rounds === null ? state === "match-over" : ended === rounds) return;
      probe.nextControl().click();
    }
  },

  /** At the instant speed a click makes its move, saves it and draws it before it returns. */
  async timeMoves(count) {
    const times = [];
    while (times.length < count) {
      await new Promise(requestAnimationFrame);
      await probe.atRest();
      const control = probe.nextControl();
      const start = performance.now();
      control.click();
      times.push(performance.now() - start);
    }
    return times;
  },

  /** Everything that the browser reports of one kind, from now on and from before. */
  collect(type) {
    const entries = [];
    const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
    observer.observe({ type, buffered: true });
    return entries;
  },
};

new MutationObserver(() => {
  probe.reached[document.body.dataset.state] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
