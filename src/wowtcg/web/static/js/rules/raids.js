/** What each raid tells of itself: its map, options, briefings and badges. */

import { request } from "../lib/api.js";

/** @import { RaidGuide } from "../protocol.js" */

/** The first is the default. @type {RaidGuide[]} */
export const RAIDS = (await request("/api/raids")).raids;

/** @param {string | null | undefined} id */
export function raidGuide(id) {
  return RAIDS.find((raid) => raid.id === id) ?? RAIDS[0];
}

/** @param {{raid: string}} standing @param {string | null} id */
export function placeGuide({ raid }, id) {
  return raidGuide(raid).places.find((place) => place.id === id);
}

/** The address of a raid's picture, which its own module paints. @param {RaidGuide} raid @returns {Promise<string>} */
export async function raidPicture({ id }) {
  return (await import(`../raids/${id}.js`)).panorama();
}
