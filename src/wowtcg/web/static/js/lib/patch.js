/**
 * Brings what is on the page into line with what was just built, touching only what differs. A full board is costly to
 * paint, and an element that stays keeps its focus, its scroll and its transitions.
 */

import { groupBy } from "./lists.js";

/** The attributes that an element was built with. Others were added since, by someone else. @type {WeakMap<Node, string[]>} */
const built = new WeakMap();

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("class")} ${node.getAttribute("data-id") ?? node.getAttribute("data-key")}`;
}

/** @param {Node} node */
function adopt(node) {
  if (node instanceof Element)
    for (const element of [node, ...node.querySelectorAll("*")]) built.set(element, element.getAttributeNames());
  return node;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    const names = fresh.getAttributeNames();
    for (const name of built.get(old) ?? []) if (!names.includes(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) === value) continue;
      if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
      else old.setAttribute(name, value);
    }
    built.set(old, names);
    patch(old, [...fresh.childNodes]);
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

/** An element that stays keeps its old listeners, so what is patched must not rely on having any of its own.
 * @param {Element} parent @param {Node[]} children */
export function patch(parent, children) {
  const spare = groupBy(parent.childNodes, identity);
  const wanted = children.map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    return old ? update(old, fresh) : adopt(fresh);
  });
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  for (const [place, child] of wanted.entries()) {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  }
}
