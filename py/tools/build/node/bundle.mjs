// Bundles one entry point with esbuild. The job is the rest of esbuild's options.

import { text } from "node:stream/consumers";
import { build } from "esbuild";

const options = JSON.parse(await text(process.stdin));
await build({
  bundle: true,
  minify: true,
  charset: "utf8",
  logLevel: "error",
  // The oldest browsers that run the game. Pyodide needs these, but for Firefox, where
  // DecompressionStream sets the floor.
  target: ["chrome112", "firefox113", "safari16.4"],
  ...options,
}).catch(() => process.exit(1)); // esbuild has already said why.
