import { learnFaces } from "../card/faces.js";
import { request } from "../lib/api.js";

/** @import { State } from "../protocol.js" */

const PAGE = 50;

/** The moments of a recorded game, fetched a page at a time. */
export class Frames {
  /** @type {Map<number, Promise<State[]>>} */
  #pages = new Map();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @param {number} page @returns {Promise<State[]>} */
  async #fetch(page) {
    try {
      const { frames } = await request(`/api/replays/${this.id}/frames?start=${page * PAGE}&count=${PAGE}`);
      for (const frame of frames) learnFaces(frame.faces);
      return frames;
    } catch (error) {
      this.#pages.delete(page);
      throw error;
    }
  }

  /** @param {number} place */
  async at(place) {
    const page = Math.floor(place / PAGE);
    const frames = this.#pages.get(page) ?? this.#fetch(page);
    this.#pages.set(page, frames);
    return (await frames)[place % PAGE];
  }

  /** The log as it stood at a frame, as far back as is worth reading. @param {number} place */
  async logUpTo(place) {
    const first = Math.max(0, place - PAGE);
    const frames = await Promise.all(
      Array.from({ length: place - first + 1 }, (_frame, step) => this.at(first + step)),
    );
    const log = frames.flatMap((frame) => frame.log);
    return log.slice(
      Math.max(
        0,
        log.findLastIndex((entry) => entry.event === "title"),
      ),
    );
  }
}
