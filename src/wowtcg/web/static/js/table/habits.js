/** A person's name and stops, which this browser carries from one table to the next. */

import { recall, remember } from "../lib/preferences.js";
import { session } from "./session.js";

/** @import { Stops } from "../protocol.js" */

export function ownName() {
  return recall("name", "");
}

/** A spectator has no seat to name, and signs their lines of chat with it. @param {string} name */
export function rename(name) {
  remember("name", name.trim());
  if (session.table.you.seats.length > 0) session.send("name", { name });
}

export function keepHabits() {
  /** @type {string | undefined} */
  let lastStops;
  session.on("table", ({ you, stops, guided, phase }) => {
    const arriving = lastStops === undefined;
    if (!arriving && lastStops !== JSON.stringify(stops)) remember("stops", stops);
    lastStops = JSON.stringify(stops);
    if (!arriving || you.seats.length === 0 || phase === "finished") return;
    if (!you.named && ownName()) rename(ownName());
    const usual = recall("stops", /** @type {Stops | null} */ (null));
    // The guide's lessons count on the default stops.
    if (usual && !you.has_stops && !guided) session.send("stops", usual);
  });
}
