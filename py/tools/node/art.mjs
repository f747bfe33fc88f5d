// Usage: node art.mjs NODE_MODULES < jobs.json
// Each job is {svg, path, width?}: minified into an SVG file, or, with a width, rendered as a PNG.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const require = createRequire(resolve(process.argv[2], "art.cjs"));
const { optimize } = require("svgo");
const { Resvg } = require("@resvg/resvg-js");

function minify(svg) {
  return optimize(svg).data;
}

function render(svg, width) {
  const options = { fitTo: { mode: "width", value: width }, font: { loadSystemFonts: false } };
  return new Resvg(svg, options).render().asPng();
}

for (const { svg, path, width } of JSON.parse(readFileSync(0, "utf8"))) {
  writeFileSync(path, width ? render(svg, width) : minify(svg));
}
