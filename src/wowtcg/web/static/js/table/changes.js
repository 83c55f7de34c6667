/** A live state carries only what has changed in the view since the one before. */

/** A path leads through keys and places, and may end in a slice, as [start, stop].
 * @typedef {(string | number | [number, number])[]} Path */

/** A copy with one change, which shares all the rest. @param {any} old @param {Path} path @param {any} value @returns {any} */
function changed(old, [step, ...rest], value) {
  if (step === undefined) return value;
  if (Array.isArray(step)) return old.toSpliced(step[0], step[1] - step[0], ...value);
  const part = changed(old[step], rest, value);
  return Array.isArray(old) ? old.with(Number(step), part) : { ...old, [step]: part };
}

/** @template Whole @param {Whole} old @param {[Path, unknown][]} changes @returns {Whole} */
export function withChanges(old, changes) {
  return changes.reduce((whole, [path, value]) => changed(whole, path, value), old);
}
