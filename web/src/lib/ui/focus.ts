const heading = () => document.querySelector<HTMLElement>('main h1');

/** Returns whether no control has the focus. */
export function hasNoFocus(): boolean {
  return [document.body, heading()].some((one) => one === document.activeElement);
}

/**
 * Focuses the page's heading if the focus was lost, so that a screen reader continues from there.
 */
export function focusHeading(): void {
  if (document.activeElement !== document.body) return;
  heading()?.setAttribute('tabindex', '-1');
  heading()?.focus({ preventScroll: true });
}

/** Calls `focusHeading` whenever a new page has loaded. */
export function focusHeadingOnNavigation(): void {
  let last: HTMLElement | null;
  const observer = new MutationObserver(() => {
    if (heading() !== last) focusHeading();
    last = heading();
  });
  const begin = () => {
    last = heading();
    observer.observe(document.body, { childList: true, subtree: true });
  };
  addEventListener('click', begin, { once: true, capture: true });
}
