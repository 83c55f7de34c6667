/** Builds elements. Text always becomes a text node, so nothing that a user typed is ever read as markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child instanceof Node) return [child];
    return child || child === 0 ? [document.createTextNode(String(child))] : [];
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes A string is the class. A function under `onclick` listens for clicks.
 * @param {(Child | Child[])[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Element} parent @param {(Child | Child[])[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/** An element that the page's template always has. @param {string} id */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {string} selector @param {ParentNode} root */
export function all(selector, root = document) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** The nearest element round an event's target that matches. @param {EventTarget | null} target @param {string} selector */
export function nearest(target, selector) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;
}

/** Whether it has a place on the page. iOS 16 lacks `checkVisibility`. @param {Element | null | undefined} element */
export function isShown(element) {
  return Boolean(element?.getClientRects().length);
}

/** Sets custom properties, which the content security policy forbids in markup.
 * @template {HTMLElement} Styled @param {Styled} element @param {Record<string, string | number>} values */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** Moves a fixed element as near to a point as keeps all of it on the screen.
 * @param {HTMLElement} element @param {number} left @param {number} top */
export function placeWithin(element, left, top) {
  const margin = 8;
  element.style.left = `${Math.max(margin, Math.min(left, innerWidth - element.offsetWidth - margin))}px`;
  element.style.top = `${Math.max(margin, Math.min(top, innerHeight - element.offsetHeight - margin))}px`;
}
