/** The window in which rules, keywords and keys are looked up. */

import { faceOf } from "../card/faces.js";
import { glossary } from "../card/glossary.js";
import { language } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { RAIDS } from "./raids.js";
import { RULES } from "./summary.js";

/** @typedef {{name: string, help: string, english?: string}} Topic */

/** @param {Topic} topic */
function entry({ name, help, english }) {
  return el(
    "div",
    {},
    el("dt", {}, name, english && english !== name && el("small", { lang: "en" }, english)),
    el("dd", {}, help),
  );
}

/** @param {{shown: string, meaning: string}[]} shortcuts */
export function openRules(shortcuts) {
  const keywords = Object.values(glossary.keywords);
  // Only a raid's table has the bosses' faces.
  const raid = RAIDS.find(({ bosses }) => faceOf(bosses[0].id));
  const bosses = (raid?.bosses ?? []).flatMap(({ id, name, danger, plan }) => {
    const face = faceOf(id);
    return face ? [{ name, english: face.english_name, help: `${danger} ${plan}` }] : [];
  });
  const keys = [{ shown: "← ↑ → ↓", meaning: _("Move from card to card") }, ...shortcuts];
  /** @type {[string, Topic[]][]} */
  const chapters = [
    [_("Rules"), [...RULES, ...(raid?.summary ?? [])]],
    [_("Keywords"), keywords.sort((one, other) => one.name.localeCompare(other.name, language))],
    [_("Bosses"), bosses],
    [_("Keys"), keys.map(({ shown, meaning }) => ({ name: shown, help: meaning }))],
  ];
  const search = el("input", { type: "search", placeholder: _("Search"), "aria-label": _("Search") });
  const found = el("div", "stack");
  const filter = () => {
    const typed = search.value.toLowerCase().split(/\s+/);
    const matches = (/** @type {Topic} */ topic) =>
      typed.every((word) => Object.values(topic).join(" ").toLowerCase().includes(word));
    const sections = chapters.flatMap(([title, topics]) => {
      const matching = topics.filter(matches);
      return matching.length ? [el("h3", {}, title), el("dl", "topics", matching.map(entry))] : [];
    });
    fill(found, sections.length ? sections : el("p", "soft", _("Nothing matches.")));
  };
  search.addEventListener("input", filter);
  filter();
  openDialog(_("Rules and keywords"), [search, found], { kind: "wide reference" });
  if (matchMedia("(pointer: fine)").matches) search.focus();
}
