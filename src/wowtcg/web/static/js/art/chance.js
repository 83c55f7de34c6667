/** Choices that look random, but are always the same for the same card. */
export class Chance {
  #state = 2166136261;

  /** @param {string} seed */
  constructor(seed) {
    for (const letter of seed) this.#state = Math.imul(this.#state ^ letter.charCodeAt(0), 16777619);
  }

  /** A number from `low` up to `high`. */
  between(low = 0, high = 1) {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return low + (((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * (high - low);
  }

  /** @param {number} low @param {number} high */
  whole(low, high) {
    return Math.floor(this.between(low, high + 1));
  }

  /** @param {number} odds */
  happens(odds) {
    return this.between() < odds;
  }

  /** @template T @param {readonly T[]} things @returns {T} */
  pick(things) {
    return things[this.whole(0, things.length - 1)];
  }
}
