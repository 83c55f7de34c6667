/** What each raid tells of itself: its map, options, briefings and badges. */

import { request } from "../lib/api.js";

/** @typedef {{id: string, name: string, about: string, most_raiders: number, singleton: boolean}} RaidOption */
/**
 * @typedef {object} RaidGuide
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {number} party_size
 * @property {number} most_resources
 * @property {string} retry
 * @property {RaidOption[]} options
 * @property {{id: string, name: string, colour: string, note: string | null}[]} places
 * @property {{id: string, name: string, danger: string, plan: string}[]} bosses
 * @property {Record<string, string>} decks
 * @property {Record<string, {name: string, about: string, tone: string}>} badges
 * @property {{name: string, help: string}[]} summary
 */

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
