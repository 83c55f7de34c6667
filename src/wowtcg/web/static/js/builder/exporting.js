/** A deck as a file, or as text to paste elsewhere. */

import { language } from "../lib/api.js";
import { button, labelled, segments } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { attempt, toast } from "../lib/toast.js";
import { post } from "./post.js";

/** @import { Deck } from "./shapes.js" */

const FORMATS = [
  { id: "txt", name: _("Text") },
  { id: "csv", name: "CSV" },
  { id: "o8d", name: "OCTGN" },
];

/** @type {Record<string, string>} */
const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

/** @param {Deck} deck @param {string} format @param {string} names The language of the cards' names. */
export async function exported(deck, format, names) {
  return (await post("/api/builder/export", { format, names }, deck)).blob();
}

/** @param {Deck} deck @param {string | false} warning */
export function openExport(deck, warning) {
  const chosen = { format: "txt", names: language };
  const text = el("textarea", { rows: 13, readonly: true, "aria-label": _("Deck list"), wrap: "off" });
  const download = el("a", "button primary", icon("download"), _("Download"));
  const languages = Object.entries(LANGUAGES).map(([id, name]) => ({ id, name }));
  const names = labelled(
    _("Card names"),
    segments(_("Card names"), languages, language, (names) => choose({ names })),
  );
  let asked = 0;

  /** @param {Partial<typeof chosen>} change */
  function choose(change) {
    const { format, names: code } = Object.assign(chosen, change);
    const mine = ++asked;
    names.hidden = format === "o8d";
    download.removeAttribute("href");
    attempt(async () => {
      const file = await exported(deck, format, code);
      const written = await file.text();
      if (mine !== asked) return;
      text.value = written;
      download.href = URL.createObjectURL(file);
      download.download = `${deck.name}.${format}`;
    });
  }

  const copy = async () => {
    text.select();
    // The clipboard needs HTTPS, and friends join over plain HTTP.
    if (!navigator.clipboard) return toast(_("The list is selected. Copy it with your browser's own command."));
    await navigator.clipboard.writeText(text.value);
    toast(_("The list is copied."));
  };
  const formats = segments(_("File type"), FORMATS, chosen.format, (format) => choose({ format }));
  const body = [
    warning && el("p", "complaint", warning),
    el("div", "row", labelled(_("File type"), formats), names),
    text,
  ];
  openDialog(_("Export the deck"), body, { actions: [button(_("Copy the list"), copy), download] });
  choose({});
}
