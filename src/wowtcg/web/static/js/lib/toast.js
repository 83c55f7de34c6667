import { Refusal } from "./api.js";
import { el } from "./dom.js";
import { _ } from "./i18n.js";
import { openOverlay, overlay } from "./overlay.js";

const shelf = overlay({ class: "toasts", role: "status" });

/** Shows a sentence for long enough to read it. @param {string} text @param {"note" | "error"} kind */
export function toast(text, kind = "note") {
  for (const same of [...shelf.children].filter((shown) => shown.textContent === text)) same.remove();
  const note = shelf.appendChild(el("p", `toast ${kind}`, text));
  if (shelf.children.length > 3) shelf.firstElementChild?.remove();
  openOverlay(shelf);
  setTimeout(() => note.remove(), 3000 + text.length * 60);
}

/** Runs something that asks the server, and tells the user if that fails. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) toast(error.message, "error");
    else {
      toast(_("The server did not answer. Is it still running?"), "error");
      throw error;
    }
  }
}
