// Usage: node art.mjs [icon | figure | WIDTH] < picture.svg
// Writes the picture simplified or, given a width, as a PNG.
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const require = createRequire(import.meta.url); // Each run loads only the library that it uses.

const OPTIONS = {
  icon: {},
  // Traced outlines, to whole coordinates, which are too coarse for arcs.
  figure: {
    plugins: [
      { name: "convertPathData", params: { floatPrecision: 0, makeArcs: false, convertToQ: false } },
    ],
  },
};

function render(svg, width) {
  const { Resvg } = require("@resvg/resvg-js");
  const fitTo = { mode: "width", value: width };
  return new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render().asPng();
}

const [job] = process.argv.slice(2);
const svg = await text(process.stdin);
process.stdout.write(job in OPTIONS ? require("svgo").optimize(svg, OPTIONS[job]).data : render(svg, Number(job)));
