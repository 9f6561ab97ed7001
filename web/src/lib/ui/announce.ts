/** This delay lets a screen reader notice a live region before its text arrives. */
const SETTLE_MS = 100;
const LINGER_MS = 7000;

/** Announces a text to screen readers. */
export function announce(text: string): void {
  if ('ariaNotify' in document && typeof document.ariaNotify === 'function') {
    document.ariaNotify(text);
    return;
  }
  // Everything outside an open dialog is inert, so it would not be read out.
  const place = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const region = place.appendChild(document.createElement('p'));
  region.className = 'unseen';
  region.setAttribute('aria-live', 'polite');
  setTimeout(() => (region.textContent = text), SETTLE_MS);
  setTimeout(() => region.remove(), LINGER_MS);
}
