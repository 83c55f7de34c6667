/** What this page knows of its table. Each part of the page listens for the changes that concern it. */

import { learnFaces } from "../card/faces.js";
import { part } from "../lib/dom.js";
import { withChanges } from "./changes.js";
import { Connection } from "./connection.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Chat, Hint, LogPage, Notice, Option, Refusal, State, Table, View } from "../protocol.js" */
/**
 * @typedef {object} Events
 * @property {Table} table
 * @property {State} state As it arrives, which may be long before it is shown.
 * @property {Scene} scene As it is shown.
 * @property {undefined} controls What the viewer can do has changed.
 * @property {Option} answered
 * @property {LogPage} log
 * @property {Chat} chat
 * @property {Hint} hint
 * @property {Notice} notice
 * @property {Refusal} error
 * @property {"open" | "lost" | "dead"} status
 */

class Session {
  key = part("table").dataset.key ?? "";
  /** The server sends it first of all. */
  table = /** @type {Table} */ ({});
  /** @type {Scene | null} */
  scene = null;
  /** An answer is on its way, so nothing more can be answered. */
  sent = false;
  /** States are waiting to be shown. */
  behind = false;
  /** The attackers that are chosen, and have yet to be given a defender. @type {Set<number>} */
  attackers = new Set();
  /** @type {Events["hint"] | null} */
  hint = null;

  /** @type {Map<string, ((detail: any) => void)[]>} */
  #listeners = new Map();
  /** The last to have arrived. Views share their parts, so none may be changed. @type {View | null} */
  #view = null;
  connection = new Connection(
    this.key,
    (message) => this.#receive(message),
    (status) => this.emit("status", status),
  );

  /** @param {any} message */
  #receive(message) {
    learnFaces(message.faces ?? {});
    if (message.type === "table") this.table = message;
    if (message.changes) {
      this.#view = withChanges(this.#view, message.changes);
      message.view = this.#view;
    }
    this.emit(message.type, message);
  }

  /** @template {keyof Events} Name @param {Name} name @param {(detail: Events[Name]) => void} listener */
  on(name, listener) {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
  }

  /** @template {keyof Events} Name @param {Name} name @param {Events[Name]} [detail] */
  emit(name, detail) {
    for (const listener of this.#listeners.get(name) ?? []) listener(detail);
  }

  /** The decision that the viewer can answer right now. */
  get prompt() {
    return this.sent || this.behind ? null : (this.scene?.state.prompt ?? null);
  }

  /** @param {string} type @param {object} fields */
  send(type, fields = {}) {
    return this.connection.send({ type, ...fields });
  }

  /** For a message that depends on what the viewer sees. @param {string} type @param {object} fields */
  sendAtState(type, fields = {}) {
    return this.send(type, { state: this.scene?.state.state, ...fields });
  }

  /** For a message that answers the prompt. @param {string} type @param {object} fields */
  move(type, fields = {}) {
    if (!this.prompt) return;
    this.sent = this.sendAtState(type, fields);
    this.attackers.clear();
    this.emit("controls");
  }

  /** @param {Option} option */
  isHinted(option) {
    return option.key === this.hint?.key;
  }

  /** @param {Option} option */
  answer(option) {
    this.emit("answered", option);
    this.move("answer", { key: option.key });
  }
}

export const session = new Session();
