// What the stylesheet must know before the first paint, so that nothing moves when Python starts.

import { readStored } from "./stored.js";

const LOOKS = ["theme", "felt", "back", "deck", "print", "handed", "child"];

export function applyAppearance(address, settings) {
  const { dataset } = document.documentElement;
  for (const name of LOOKS) {
    if (typeof settings[name] === "string") dataset[name] = settings[name];
  }
  const linked = address.get("seats")?.split(",").length ?? address.get("players");
  const players = address.has("deal") ? linked : readStored("game").seats?.length;
  dataset.players = /^[2-8]$/.test(players) ? players : 2;
}
