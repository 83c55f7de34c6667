/** What this browser remembers between visits. */

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  return JSON.parse(localStorage.getItem(`wowtcg.${name}`) ?? "null") ?? otherwise;
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  localStorage.setItem(`wowtcg.${name}`, JSON.stringify(value));
}
