// Usage: node art.mjs [WIDTH] < picture.svg
// Writes the picture minified or, given a width, as premultiplied RGBA pixels.
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const [width] = process.argv.slice(2);
const require = createRequire(import.meta.url); // Each run loads only the library that it uses.

function minify(svg) {
  return require("svgo").optimize(svg).data;
}

function render(svg) {
  const { Resvg } = require("@resvg/resvg-js");
  const fitTo = { mode: "width", value: Number(width) };
  return new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render().pixels;
}

const svg = await text(process.stdin);
process.stdout.write(width ? render(svg) : minify(svg));
