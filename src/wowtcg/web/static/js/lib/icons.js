/** Line icons on a grid of 24. Each has a shape of its own, so that none is told by colour alone. */

const ICONS = {
  arcane: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M5 9h14v10H5zM12 9V5M11 4h2M9 13v1M15 13v1M2 13v3M22 13v3",
  chain: "M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  deck: "M5 7h11v14H5zM9 3h11v14",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  exhausted: "M5 19v-6a6 6 0 0 1 6-6h8M15 3l4 4-4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  fire: "M12 22c-8 0-9-8-5-13 0 3 2 3 2 3-1-5 2-8 4-10 0 5 6 7 6 13 0 4-3 7-7 7z",
  flip: "M4 10a8 8 0 0 1 15-2M19 3v5h-5M20 14a8 8 0 0 1-15 2M5 21v-5h5",
  forward: "M9 5l7 7-7 7",
  frost: "M12 2v20M3 7l18 10M21 7L3 17M9 4l3 3 3-3M9 20l3-3 3 3",
  grave: "M6 20V9a6 6 0 0 1 12 0v11M3 20h18M12 8v7M9 11h6",
  hand: "M9 4h9v14H9zM6 6L2 8l5 13 6-2",
  hidden: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM4 20L20 4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  holy: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2",
  hourglass: "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
  instant: "M13 2L5 14h6l-1 8 9-13h-6z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  log: "M4 6h16M4 12h16M4 18h10",
  melee: "M20 4l-1 5-8 8-4-4 8-8zM5 12l7 7M8 16l-5 5",
  menu: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  muted: "M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",
  nature: "M5 19C2 8 10 4 20 4c0 10-4 18-15 15zM3 21L14 10",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 21c0-8 14-8 14 0M16 4c4 1 4 7 0 8M19 15c2 1 3 3 3 6",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  ranged: "M3 21L20 4M13 4h7v7M3 16h5v5",
  removed: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M6 18L18 6",
  resource: "M12 2l8 5v10l-8 5-8-5V7z",
  rewind: "M19 5l-7 7 7 7M11 5l-7 7 7 7",
  shadow: "M14 3a9 9 0 1 0 7 12A8 8 0 0 1 14 3z",
  shield: "M12 2l8 3v6c0 6-4 9-8 11-4-2-8-5-8-11V5z",
  skip: "M5 5l7 7-7 7M13 5l7 7-7 7",
  skull: "M8 21v-4C1 14 4 3 12 3s11 11 4 14v4zM9 11v1M15 11v1M12 18v3",
  sleep: "M3 12h7l-7 8h7M13 4h8l-8 9h8",
  swords: "M3 3l14 14M21 3L7 17M14 20l6-6M4 14l6 6M18 18l3 3M6 18l-3 3",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  ward: "M12 2l8 3v6c0 6-4 9-8 11-4-2-8-5-8-11V5zM8 12l3 3 5-6",
};

/** @typedef {keyof typeof ICONS} IconName */

export const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name @returns {name is IconName} */
export function isIconName(name) {
  return name in ICONS;
}

/** @param {IconName} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", `icon icon-${name}`);
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return picture;
}
