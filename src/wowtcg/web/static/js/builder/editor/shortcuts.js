/** Quicker ways to edit: the keyboard, and dragging cards in and out of the list. */

import { hideZoom } from "../../card/zoom.js";
import { nearest } from "../../lib/dom.js";
import { pool } from "../visitor.js";
import { save } from "./actions.js";
import { bench } from "./bench.js";

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (nearest(event.target, "dialog")) return;
    const typing = nearest(event.target, "input:not([type=checkbox], [type=radio])");
    const card = nearest(event.target, "[draggable=true]")?.dataset.card;
    if (command && key === "s" && !pool) save();
    else if (typing) return;
    else if (command && (key === "y" || (key === "z" && event.shiftKey))) bench.redo();
    else if (command && key === "z") bench.undo();
    else if (card && !command && ["-", "delete", "backspace"].includes(key)) bench.remove(card);
    else if (card && !command && ["+", "="].includes(key)) bench.add(card);
    else return;
    event.preventDefault();
  });
}

export function listenForDragging() {
  /** @type {{key: string, listed: boolean} | null} */
  let held = null;

  /** What dropping here would do. @param {EventTarget | null} target */
  function outcome(target) {
    if (!held) return null;
    const { key, listed } = held;
    const pile = nearest(target, "[data-pile]")?.dataset.pile;
    const overList = nearest(target, ".deck-panel");
    if (!listed) return overList && (() => bench.add(key, pile === "side" || pile === "cards" ? pile : bench.pile));
    if (pile && pile !== bench.pile) return () => bench.move(key);
    return overList ? null : () => bench.remove(key);
  }

  addEventListener("dragstart", ({ target, dataTransfer }) => {
    const key = nearest(target, "[draggable=true]")?.dataset.card;
    if (!key) return;
    hideZoom();
    held = { key, listed: nearest(target, ".deck-panel") !== null };
    dataTransfer?.setData("application/x-wowtcg-card", key);
  });
  addEventListener("dragover", (event) => outcome(event.target) && event.preventDefault());
  addEventListener("drop", (event) => {
    outcome(event.target)?.();
    held = null;
  });
  addEventListener("dragend", () => {
    held = null;
  });
}
