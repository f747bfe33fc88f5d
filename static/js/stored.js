/** A saved JSON object, or an empty one: storage may be refused, and what it holds damaged. */
export function readStored(name) {
  try {
    return Object(JSON.parse(localStorage.getItem(`huit-americain/${name}`)));
  } catch {
    return {};
  }
}
