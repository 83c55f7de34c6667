import { css, INK, tint } from "./colours.js";

/** @import { Chance } from "./chance.js" */
/** @import { Colour } from "./colours.js" */
/** @typedef {(brush: Brush) => void} Motif */

/**
 * Paints one emblem, on a canvas 130 wide and 100 high with its origin in the middle.
 * Most shapes are given as their right half and mirrored, lit on the left, which is what makes them look carved.
 */
export class Brush {
  /** @type {Map<string, {id: string, markup: string}>} */
  #paints = new Map();
  #marks = "";
  outline = 0.8;

  /** @param {Chance} chance @param {Colour} light The colour of the scene, and of whatever glows in it. */
  constructor(chance, light) {
    this.chance = chance;
    this.light = light;
    this.spark = tint(light, 22);
  }

  /** @param {string} tag @param {string} geometry @param {[Colour, number][]} stops Colours and their opacities. */
  #gradient(tag, geometry, stops) {
    const inside = stops
      .map(([colour, opacity], place) => {
        return `<stop offset="${place / (stops.length - 1)}" stop-color="${css(colour)}" stop-opacity="${opacity}"/>`;
      })
      .join("");
    const id = this.#paints.get(tag + inside)?.id ?? `p${this.#paints.size}`;
    this.#paints.set(tag + inside, { id, markup: `<${tag} id="${id}" ${geometry}>${inside}</${tag}>` });
    return `url(#${id})`;
  }

  /** @param {Colour[]} colours From top to bottom. */
  #fall(...colours) {
    return this.#gradient(
      "linearGradient",
      'x2="0" y2="1"',
      colours.map((colour) => [colour, 1]),
    );
  }

  /** A shape shaded from top to bottom, with no outline. @param {string} path @param {Colour[]} colours */
  wash(path, ...colours) {
    this.#marks += `<path d="${path}" fill="${this.#fall(...colours)}"/>`;
  }

  /** An outlined, shaded shape. @param {string} path @param {Colour} colour */
  solid(path, colour) {
    this.#marks += `<path d="${path}" fill="${this.#fall(tint(colour, 10), tint(colour, -10))}" stroke="${css(INK)}" stroke-width="${this.outline}"/>`;
  }

  /** The right half of an outlined shape, and its mirror image. @param {string} half @param {Colour} colour */
  carve(half, colour) {
    this.within("translate(.15)scale(-1 1)", () => this.solid(half, tint(colour, 4)));
    this.solid(half, tint(colour, -8, -4));
  }

  /** @param {string} path @param {Colour} colour */
  flat(path, colour, opacity = 1) {
    this.#marks += `<path d="${path}" fill="${css(colour)}" opacity="${opacity}"/>`;
  }

  /** A flat shape and its mirror image. @param {string} half @param {Colour} colour */
  pair(half, colour, opacity = 1) {
    this.mirrored(() => this.flat(half, colour, opacity));
  }

  /** @param {string} path @param {Colour} colour */
  line(path, colour, width = 1, opacity = 1) {
    this.#marks += `<path d="${path}" fill="none" stroke="${css(colour)}" stroke-width="${width}" opacity="${opacity}"/>`;
  }

  /** A line and its mirror image. @param {string} half @param {Colour} colour */
  lines(half, colour, width = 1, opacity = 1) {
    this.mirrored(() => this.line(half, colour, width, opacity));
  }

  /** A line of light. @param {string} path */
  beam(path, width = 2) {
    this.line(path, this.light, width * 3.4, 0.22);
    this.line(path, this.light, width * 1.8, 0.7);
    this.line(path, tint(this.light, 34), width * 0.8);
  }

  /** @param {number} x @param {number} y @param {number} radius */
  glow(x, y, radius, colour = this.light, opacity = 0.9) {
    const fill = this.#gradient("radialGradient", "", [
      [tint(colour, 14), 1],
      [colour, 0.35],
      [colour, 0],
    ]);
    this.#marks += `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" opacity="${opacity}"/>`;
  }

  /** A glowing jewel. @param {number} x @param {number} y @param {number} size */
  gem(x, y, size, colour = this.light) {
    this.glow(x, y, size * 2.8, colour);
    this.within(`translate(${x} ${y})`, () => this.carve(`M0 ${-size * 1.3}L${size} 0 0 ${size * 1.3}`, colour));
  }

  /** A pair of burning eyes. @param {number} x @param {number} y */
  eyes(x, y, size = 1, colour = this.light) {
    this.mirrored(() => {
      this.glow(x, y, 6.5 * size, colour, 0.8);
      this.within(`translate(${x} ${y})scale(${size})`, () =>
        this.flat("M-3.4 .6L3.8-1.9Q3 1.9-.2 1.7Z", tint(colour, 32)),
      );
    });
  }

  /** @param {string} transform @param {() => void} paint */
  within(transform, paint) {
    this.#marks += `<g transform="${transform}">`;
    paint();
    this.#marks += "</g>";
  }

  /** @param {() => void} paint */
  mirrored(paint) {
    paint();
    this.within("scale(-1 1)", paint);
  }

  /** Repeats a drawing evenly round the origin. @param {number} times @param {(turn: number) => void} paint */
  around(times, paint) {
    for (let turn = 0; turn < times; turn++) this.within(`rotate(${(turn * 360) / times})`, () => paint(turn));
  }

  /** Darkens the corners, and gives the finished picture as an address for an `img`. */
  finish() {
    const shade = this.#gradient("radialGradient", 'r=".75"', [
      [INK, 0],
      [INK, 0],
      [INK, 0.08],
      [INK, 0.7],
    ]);
    const paints = [...this.#paints.values()].map((paint) => paint.markup).join("");
    const marks = this.#marks.replace(/(\.\d\d)\d{5,}/g, "$1");
    const picture =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-65 -50 130 100" width="520" height="400" ' +
      `stroke-linejoin="round" stroke-linecap="round">${paints}${marks}` +
      `<path d="${CANVAS}" fill="${shade}"/></svg>`;
    return `data:image/svg+xml,${encodeURIComponent(picture)}`;
  }
}

export const CANVAS = "M-65-50H65V50H-65Z";

/** @param {number} x @param {number} y @param {number} radius */
export function circle(x, y, radius, tall = radius) {
  return `M${x - radius} ${y}a${radius} ${tall} 0 1 0 ${radius * 2} 0a${radius} ${tall} 0 1 0 ${-radius * 2} 0Z`;
}

/** A star round the origin. @param {number} points @param {number} outer @param {number} inner */
export function star(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_corner, place) => {
    const angle = (place * Math.PI) / points;
    const radius = place % 2 ? inner : outer;
    return `${(Math.sin(angle) * radius).toFixed(1)} ${(-Math.cos(angle) * radius).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}
