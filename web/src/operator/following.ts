// Keeps a list at its end. Once its reader has scrolled back, a button tells them that there is more.

const NEAR_PX = 8;

export class Following {
  private on = true;
  private lastTop = 0;
  private lastSize = "";

  constructor(
    private readonly list: HTMLElement,
    private readonly more: HTMLElement,
  ) {
    list.addEventListener("scroll", () => this.noteScroll());
    new ResizeObserver(() => this.on && this.toEnd()).observe(list);
    more.onclick = () => this.toEnd();
  }

  /** Whether a line that is added now can be read without scrolling. */
  get endInView(): boolean {
    const { left, bottom } = this.list.getBoundingClientRect();
    return this.on && this.list.contains(document.elementFromPoint(left + 1, bottom - NEAR_PX));
  }

  /** `change` adds to the list. */
  add(change: () => void): void {
    this.noteScroll(); // the browser reports a scroll only with its next frame
    change();
    if (this.on) this.toEnd();
    else this.more.hidden = false;
    this.noteScroll();
  }

  /** Only scrolling back ends it. The browser scrolls too, when the list changes its size or drops its oldest line. */
  private noteScroll(): void {
    const { scrollTop, scrollHeight, clientHeight, clientWidth } = this.list;
    const resized = this.lastSize !== (this.lastSize = `${clientWidth} ${clientHeight} ${scrollHeight}`);
    if (scrollHeight - scrollTop - clientHeight < NEAR_PX) this.on = true;
    else if (scrollTop < this.lastTop && !resized) this.on = false;
    this.more.hidden ||= this.on;
    this.lastTop = scrollTop;
  }

  private toEnd(): void {
    this.list.scrollTop = this.list.scrollHeight;
    this.noteScroll();
  }
}
