// Notices when the game can't be seen: scrolled away, or in a hidden tab.

export class Presence {
  isInView = true;

  /**
   * @param {object} needs
   * @param {HTMLElement} needs.host
   * @param {Window & typeof globalThis} needs.view
   * @param {(isOnShow: boolean) => void} needs.changed
   * @param {AbortSignal} needs.signal
   */
  constructor({ host, view, changed, signal }) {
    this.isOnShow = !view.document.hidden;
    const update = () => {
      const isOnShow = this.isInView && !view.document.hidden;
      if (isOnShow === this.isOnShow) return;
      this.isOnShow = isOnShow;
      changed(isOnShow);
    };
    const observer = new view.IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      update();
    });
    observer.observe(host);
    signal.addEventListener("abort", () => observer.disconnect());
    view.document.addEventListener("visibilitychange", update, { signal });
  }
}
