import { _ } from "./i18n.js";

/** The bots that a seat can be given to. */
export const LEVELS = [
  { id: "easy", name: _("Easy bot") },
  { id: "normal", name: _("Normal bot") },
  { id: "hard", name: _("Hard bot") },
];
