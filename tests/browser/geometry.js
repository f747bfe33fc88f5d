// What is wrong with the page as it is laid out: parts that overlap, and parts that are cut.
async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const SLACK = 1.5; // pixels: rounding, and the empty edge of a line of text

  // Each selector is one thing to the eye, whose own pieces may touch.
  const THINGS = {
    ".seat": ".badge, .badge-face, .last-move, .dealer, .next-up, .medal, .fan .back, .count, .open-cards, .shown-card, .shown-sum, .shown-gain",
    "#stock": ".back, .count",
    "#suit": ".medallion-disc, .medallion-name, .medallion-note, .medallion-owed",
    "#discard": ".face",
    "#hand:not([data-scrolls])": ".card-body",
    "#talk": "#aside > span, #talk:not([data-aside]) > p",
    "#in-force, #margin, .offer": null,
    "#hand[data-scrolls], .suit-picker, #skip, #outcome, .result, .results-verdict, #notice": null,
    ".finale-words, .race, .finisher": null,
    ".invitation > *, #reveal, .recap": null,
    "#call, #catch, #actions button, #endings button, #toolbar button, #toolbar select, #to-beat": null,
  };
  const TEXTS = `.badge-score, .action, .call, .catch, .suit-choice, .suit-picker, .talk-prompt, .result,
    .outcome, .step, .notice-entry, .notice button, #toolbar button`;

  const all = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
  const name = (part) => part.id || part.className;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const inside = (a, b) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) <= SLACK;
  const box = (part) => part.getBoundingClientRect();

  const things = Object.entries(THINGS).flatMap(([selector, pieces]) =>
    all(selector).map((thing) => ({ thing, boxes: (pieces ? all(pieces, thing) : [thing]).map(box) })),
  );
  const faults = [];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const table = box(document.querySelector("main"));
  // A round's end can be scrolled through, which is reported below.
  table.height = Math.max(table.height, document.querySelector("[data-over]")?.scrollHeight ?? 0);
  things.forEach(({ thing, boxes }, index) => {
    const room = thing.closest("main") ? table : screen;
    if (!boxes.every((one) => inside(one, room))) faults.push(`${name(thing)} is cut`);
    for (const { thing: other, boxes: others } of things.slice(0, index)) {
      if (boxes.some((one) => others.some((two) => overlap(one, two)))) {
        faults.push(`${name(thing)} overlaps ${name(other)}`);
      }
    }
  });
  for (const count of all(".seat .count")) {
    const plate = count.closest(".seat").querySelector(".badge");
    if (overlap(box(count), box(plate))) faults.push(`${name(plate)} overlaps its count`);
  }
  // An open hand cuts its cards short, but never their rank or their suit.
  for (const hand of all(".open-cards")) {
    const corners = all(".open-card", hand).map((card) => {
      const { x, y, width } = box(card.firstElementChild);
      return new DOMRect(x, y, width * 0.31, width * 0.5);
    });
    const isHidden = (one, index) =>
      !inside(one, box(hand)) || corners.slice(index + 1).some((two) => overlap(one, two));
    if (corners.some(isHidden)) faults.push(`a card of ${name(hand.closest(".seat"))} is hidden`);
  }
  for (const part of all(TEXTS)) {
    if (part.scrollWidth > part.clientWidth + SLACK || part.scrollHeight > part.clientHeight + 3) {
      faults.push(`the text of ${name(part)} is cut`);
    }
  }
  for (const part of all("html, #hand[data-scrolls], #table[data-over], #notice:has(> :only-child)")) {
    if (part.scrollHeight > part.clientHeight + SLACK) faults.push(`${name(part) || "page"} scrolls`);
  }
  // A menu cuts its value short without overflowing.
  const pen = document.createElement("canvas").getContext("2d");
  for (const menu of all("#toolbar select")) {
    const { font, paddingLeft } = getComputedStyle(menu);
    pen.font = font;
    const needed = pen.measureText(menu.selectedOptions[0].text).width + parseFloat(paddingLeft);
    if (needed > menu.clientWidth) faults.push(`the text of ${name(menu)} is cut`);
  }
  return faults;
}
