/** Who is building: the host or a guest, and for which seat if they came from a table's lobby. */

import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { exported } from "./exporting.js";

/** @import { Deck } from "./shapes.js" */

const SEAT = "wowtcg.seat";

export const isHost = document.querySelector("meta[name=visitor]")?.getAttribute("content") === "host";

// The table's key is a secret, so it leaves the address bar, and lasts only as long as this tab.
if (new URLSearchParams(location.search).has("table")) {
  sessionStorage.setItem(SEAT, location.search);
  history.replaceState(null, "", location.pathname);
}
const seat = new URLSearchParams(sessionStorage.getItem(SEAT) ?? "");
const table = `/t/${encodeURIComponent(seat.get("table") ?? "")}`;

/** The path of the event's or the adventure's page, if the deck is built from its pool. */
export const pool = new URLSearchParams(location.search).get("pool")?.match(/^[ae]\/[\w-]+$/)?.[0];

export const hasSeat = seat.has("table") && !pool;

/** The first page and the records are the host's, so a guest's links lead to their table or nowhere. */
export function fitMasthead() {
  const play = document.querySelector('.masthead nav a[href="/"]');
  if (hasSeat) play?.before(el("a", { href: table, class: "way-back" }, icon("back"), _("Back to the table")));
  if (pool)
    play?.parentElement?.replaceChildren(el("a", { href: `/${pool}`, class: "way-back" }, icon("back"), _("Go back")));
  if (isHost) return;
  play?.remove();
  document.querySelector('.masthead nav a[href="/records"]')?.remove();
  document.querySelector(".brand")?.setAttribute("href", "/decks");
}

/** @param {Deck} deck */
export async function bringToTable(deck) {
  await request(`${table}/deck?seat=${Number(seat.get("seat"))}`, "POST", await exported(deck, "txt", "en"));
  sessionStorage.removeItem(SEAT);
  location.assign(table);
}
