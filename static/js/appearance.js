// What the stylesheet must know before the first paint, so that nothing moves when Python starts.

import { readStored } from "./stored.js";

const LOOKS = ["theme", "felt", "back", "deck", "print", "handed", "child"];

export function applyAppearance(address, settings) {
  const { dataset } = document.documentElement;
  // The saved match may be in other hands than those of whoever plays alone.
  const looks = { ...settings, ...(address.has("deal") ? {} : readStored("print-shown")) };
  for (const name of LOOKS) {
    if (typeof looks[name] === "string") dataset[name] = looks[name];
  }
  const linked = address.get("seats")?.split(",").length ?? address.get("players");
  const players = address.has("deal") ? linked : readStored("game").seats?.length;
  dataset.players = /^[2-8]$/.test(players) ? players : 2;
}
