/** Settles once the whole page has been read, and its elements can be looked up. */
export const parsed = new Promise((resolve) => {
  document.addEventListener("DOMContentLoaded", resolve, { once: true });
});
