/** A pasted list or a file becomes a new deck. The lines that gave no card go with it, to be mended in the editor. */

import { Refusal, request } from "../lib/api.js";
import { button, fileButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt } from "../lib/toast.js";
import { editAsNew } from "./drafts.js";

/** @param {Blob} list */
async function importList(list) {
  const name = list instanceof File ? list.name.replace(/\.\w+$/, "") : "";
  const { deck, ...lines } = await request(`/api/builder/import?${new URLSearchParams({ name })}`, "POST", list);
  editAsNew(deck, lines);
}

let typed = ""; // It waits here if the window is closed.

export function openImport() {
  const example = _("Hero: Elendril\n4 Parvink\n4x Latro Abiectus\n…");
  const text = el("textarea", { rows: 12, "aria-label": _("Deck list"), placeholder: example, spellcheck: "false" });
  text.value = typed;
  text.addEventListener("input", () => {
    typed = text.value;
  });
  const complaint = el("p", { class: "complaint", role: "alert" });
  /** @param {Blob} list */
  const take = (list) =>
    attempt(() =>
      importList(list).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        complaint.textContent = error.message;
      }),
    );
  const help = _("Paste a list in English or Chinese, or open a text, CSV, OCTGN or Magic Workstation file.");
  const actions = [
    fileButton([icon("upload"), _("Open a deck file")], take),
    button(_("Import"), () => take(new Blob([text.value])), "primary"),
  ];
  openDialog(_("Import a deck"), [el("p", "soft", help), text, complaint], { actions });
  text.focus();
}

/** A file that is dropped anywhere on the page is imported. */
export function acceptDroppedFiles() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    attempt(() => importList(file));
  });
}
