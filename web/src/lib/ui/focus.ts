const heading = () => document.querySelector<HTMLElement>('main h1');

/** No control has the focus. */
export function isAdrift(): boolean {
  return [document.body, heading()].some((one) => one === document.activeElement);
}

/** Where the focused control has gone, a screen reader goes on from the page's heading. */
export function rescueFocus(): void {
  if (document.activeElement !== document.body) return;
  heading()?.setAttribute('tabindex', '-1');
  heading()?.focus({ preventScroll: true });
}

/** Does so for each page that a visitor moves to, whenever that has loaded. */
export function followPages(): void {
  let last: HTMLElement | null;
  const observer = new MutationObserver(() => {
    if (heading() !== last) rescueFocus();
    last = heading();
  });
  const begin = () => {
    last = heading();
    observer.observe(document.body, { childList: true, subtree: true });
  };
  addEventListener('click', begin, { once: true, capture: true });
}
