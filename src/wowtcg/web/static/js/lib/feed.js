const LINES_KEPT = 600;

/** A list that grows at its foot, and stays scrolled there unless the reader has gone back. */
export class Feed {
  #following = true;
  #top = 0;
  #room = LINES_KEPT;
  /** The older lines, which are off the page so that it stays quick. @type {Element[]} */
  #earlier = [];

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
    for (const item of items) this.list.append(line(item));
    while (this.list.children.length > this.#room) {
      this.#earlier.push(this.list.children[0]);
      this.list.children[0].remove();
    }
    this.#follow();
  }

  /** For lines older than all that it has. @param {Element[]} lines */
  addEarlier(lines) {
    this.#earlier = [...lines, ...this.#earlier];
    this.#fill();
  }

  /** Makes room for more of the older lines. */
  extend() {
    this.#room += LINES_KEPT;
    this.#fill();
  }

  #fill() {
    const wanted = this.#room - this.list.children.length;
    const fromFoot = this.list.scrollHeight - this.list.scrollTop;
    if (wanted > 0) this.list.prepend(...this.#earlier.splice(-wanted));
    this.list.scrollTop = this.list.scrollHeight - fromFoot;
    this.#top = this.list.scrollTop;
  }

  get isFull() {
    return this.list.children.length >= this.#room;
  }

  get hasEarlier() {
    return this.#earlier.length > 0;
  }

  clear() {
    this.list.replaceChildren();
    this.#following = true;
    this.#room = LINES_KEPT;
    this.#earlier = [];
  }
}
