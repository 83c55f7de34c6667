const LINES_KEPT = 600;

/** A list that grows at its foot, and stays scrolled there unless the reader has gone back. */
export class Feed {
  #following = true;
  #top = 0;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
    list.addEventListener("scroll", () => {
      const atFoot = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
      if (atFoot || list.scrollTop < this.#top) this.#following = atFoot;
      this.#top = list.scrollTop;
    });
    new ResizeObserver(() => this.#follow()).observe(list);
  }

  #follow() {
    if (!this.#following) return;
    this.list.scrollTop = this.list.scrollHeight;
    this.#top = this.list.scrollTop;
  }

  /** @template Item @param {Item[]} items @param {(item: Item) => HTMLElement} line */
  add(items, line) {
    if (items.length === 0) return;
    this.list.append(...items.slice(-LINES_KEPT).map(line));
    while (this.list.children.length > LINES_KEPT) this.list.firstElementChild?.remove();
    this.#follow();
  }

  clear() {
    this.list.replaceChildren();
    this.#following = true;
  }
}
