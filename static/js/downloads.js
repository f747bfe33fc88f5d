// Fetches the large files, counting its bytes: they move the progress bar, and prove that a slow
// connection is still alive.
/* global CATALOGUES, QR_SCRIPT -- from py/tools/build/site.py */

import { isStored, setAside } from "./cache.js";
import { Failure } from "./failure.js";
import { asWasm, inflated, isWasm } from "./inflate.js";

const PATIENCE_SECONDS = 20;

const tried = new Set();

/** Each language but the source's is a file of its own, so that a visitor waits only for theirs. */
export const catalogueFile = (language) => CATALOGUES[language];

export function fetchCatalogue(language) {
  const file = catalogueFile(language);
  const downloads = new Downloads([file], () => {});
  return downloads.watch(downloads.unpack(file));
}

/** A browser remembers that an import failed, so each attempt has an address of its own. */
export const importQr = (attempt) =>
  import(new URL(attempt ? `${QR_SCRIPT}?${attempt}` : QR_SCRIPT, location.href).href);

export class Downloads {
  #onProgress;
  #abandon = new AbortController();
  #total;
  #received = 0;
  #quietSeconds = 0;
  #awaited = new Set();

  /** `onProgress` hears what share of their bytes has arrived. */
  constructor(files, onProgress) {
    this.#onProgress = onProgress;
    this.#total = files.reduce((sum, file) => sum + file.size, 0);
  }

  /**
   * Settles like `work`, or rejects once nothing has arrived for too long. It counts ticks rather
   * than reading a clock, so that a phone that slept is not taken for a dead connection.
   */
  watch(work) {
    return new Promise((resolve, reject) => {
      const timer = setInterval(() => {
        this.#quietSeconds += 1;
        if (this.#awaited.size && this.#quietSeconds >= PATIENCE_SECONDS) {
          reject(new Failure("stalled", [...this.#awaited].join("\n")));
          this.#abandon.abort(); // Or the next try would queue behind this one.
        }
      }, 1000);
      work.then(resolve, reject).finally(() => clearInterval(timer));
    });
  }

  /**
   * The response, as soon as its headers are in and look right, and a promise that its whole body
   * has `arrived`. `storedAs` turns what the host sends into what the offline copy holds.
   */
  async open(file, type = /./, storedAs = (response) => response) {
    const { url } = file;
    this.#awaited.add(url);
    // The browser may have cached the wrong answer that made the last try fail.
    const options = { cache: tried.has(url) ? "reload" : "default", signal: this.#abandon.signal };
    tried.add(url);
    const asked = [fetch(url, options), isStored(url)];
    const [response, stored] = await Promise.all(asked).catch((error) => {
      throw new Failure("download", `${url}: ${error.message}`);
    });
    this.#quietSeconds = 0;
    if (!response.ok) throw new Failure("download", `${url}: HTTP ${response.status}`);
    const given = response.headers.get("Content-Type") ?? "no Content-Type";
    if (!type.test(given)) {
      if (given.includes("html")) await this.#count(file, response); // Is it the file at all?
      throw new Failure("mime", `${url}: ${given}`);
    }
    if (stored || isWasm(response)) {
      // The worker has checked it, and counting would only slow the start.
      this.#advance(file.size);
      this.#awaited.delete(url);
      return { response };
    }
    const counted = this.#count(file, response.clone());
    const wanted = storedAs(response);
    const copy = wanted.clone();
    return { response: wanted, arrived: counted.then(() => setAside(url, copy)) };
  }

  /** Like `open`, for the interpreter, which the host sends deflated and the worker inflated. */
  async openWasm(file) {
    const opened = await this.open(file, /./, asWasm);
    return isWasm(opened.response) ? opened : { response: asWasm(opened.response) };
  }

  /** The content of a deflated file. */
  async unpack(file) {
    const { response, arrived } = await this.open(file);
    await arrived;
    return inflated(response).arrayBuffer();
  }

  /** Keeps watch over a file that the browser may be fetching again, out of our sight. */
  expect({ url }, work) {
    this.#awaited.add(url);
    return work.finally(() => this.#awaited.delete(url));
  }

  async #count({ url, size }, response) {
    let length = 0;
    try {
      const reader = response.body.getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        length += next.value.length;
        this.#advance(next.value.length);
      }
    } catch (error) {
      throw new Failure("download", `${url}: ${error.message}`);
    }
    // Some hosts answer a missing file with their home page.
    if (length !== size) throw new Failure("download", `${url}: ${length} bytes, not ${size}`);
    this.#awaited.delete(url);
  }

  #advance(bytes) {
    this.#quietSeconds = 0;
    this.#received += bytes;
    this.#onProgress(this.#received / this.#total);
  }
}
