/** After a click has put something else under the pointer, the rest of a double click must not act on that. */
export function ignoreRestOfClick() {
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (event.detail > 1) event.stopPropagation();
    else removeEventListener("click", ignore, true);
  };
  addEventListener("click", ignore, true);
}
