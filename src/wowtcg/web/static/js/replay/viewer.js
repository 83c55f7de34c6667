import { drawBoard } from "../board/board.js";
import { addToLog, clearLog } from "../board/log.js";
import { perform } from "../board/performance.js";
import { Scene } from "../board/scene.js";
import { cutPauses, pause, resumePauses } from "../board/tempo.js";

/** @import { Seat, State } from "../protocol.js" */
/** @import { Frames } from "./frames.js" */

/** Moves through a recorded game. Whatever is asked of it ends what it was doing. */
export class Viewer {
  place = 0;
  playing = false;
  #errand = 0;

  /** @param {Frames} frames @param {number} count @param {Seat[]} seats @param {number} near @param {() => void} changed */
  constructor(frames, count, seats, near, changed) {
    this.frames = frames;
    this.last = count - 1;
    this.seats = seats;
    this.near = near;
    this.changed = changed;
  }

  /** @param {State} state */
  #scene(state) {
    return new Scene({ ...state, seat: this.near, prompt: null, by: "bot" }, this.seats, []);
  }

  #interrupt() {
    this.playing = false;
    cutPauses();
    resumePauses();
    return ++this.#errand;
  }

  /** @param {number} wanted */
  async jump(wanted) {
    const errand = this.#interrupt();
    const place = Math.max(0, Math.min(wanted, this.last));
    this.place = place;
    const [state, log] = await Promise.all([this.frames.at(place), this.frames.logUpTo(place)]);
    if (errand !== this.#errand) return;
    drawBoard(this.#scene(state));
    clearLog();
    addToLog(log);
    this.changed();
  }

  /** To the next frame, or the one before, in which anything happened. @param {1 | -1} way */
  async step(way) {
    let place = this.place + way;
    while (place > 0 && place < this.last && !(await this.frames.at(place)).log.some((entry) => entry.line.length > 0))
      place += way;
    await this.jump(place);
  }

  async play() {
    if (this.place === this.last) await this.jump(0);
    const errand = this.#interrupt();
    this.playing = true;
    this.changed();
    while (this.place < this.last && errand === this.#errand) {
      const state = await this.frames.at(this.place + 1);
      const scene = this.#scene(state);
      await perform(scene, () => {
        if (errand !== this.#errand) return;
        this.place += 1;
        drawBoard(scene);
        addToLog(state.log);
        this.changed();
      });
      if (state.log.some((entry) => entry.line.length > 0)) await pause(350);
      await new Promise(requestAnimationFrame);
    }
    if (errand === this.#errand) await this.jump(this.place);
  }
}
