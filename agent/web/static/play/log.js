/** A bounded list of entries that follows its end, unless the reader has scrolled back. */
export class Log {
  following = true;
  #scheduled = false;
  #lastTop = 0;

  /**
   * @param {HTMLElement} element
   * @param {number} limit
   * @param {HTMLElement} [newest] is shown while there are entries below the reader.
   */
  constructor(element, limit, newest) {
    this.element = element;
    this.limit = limit;
    this.newest = newest;
    newest?.addEventListener("click", () => this.follow());
    element.addEventListener("scroll", () => {
      // Only scrolling up lets go: the end also moves away when entries arrive.
      if (element.scrollHeight - element.scrollTop - element.clientHeight < 8) this.follow();
      else if (element.scrollTop < this.#lastTop) this.following = false;
      this.#lastTop = element.scrollTop;
    });
    new ResizeObserver(() => this.#settle()).observe(element);
  }

  /** @param {HTMLElement} entry */
  add(entry) {
    this.element.append(entry);
    if (this.element.childElementCount > this.limit) this.element.firstElementChild?.remove();
    if (this.newest) this.newest.hidden = this.following;
    this.#settle();
  }

  follow() {
    this.following = true;
    if (this.newest) this.newest.hidden = true;
    this.#settle();
  }

  /** @param {number} pages */
  scroll(pages) {
    this.element.scrollBy(0, pages * this.element.clientHeight * 0.9);
  }

  // Once a frame, so that a flood of text costs one layout.
  #settle() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      if (this.following) this.element.scrollTop = this.element.scrollHeight;
    });
  }
}
