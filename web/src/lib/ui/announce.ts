/** Long enough for a screen reader to notice a live region before its text comes. */
const SETTLE_MS = 100;
const LINGER_MS = 7000;

/** Tells a screen reader of something that only the eye would otherwise catch. */
export function announce(text: string): void {
  if ('ariaNotify' in document && typeof document.ariaNotify === 'function') {
    document.ariaNotify(text);
    return;
  }
  // All that is outside an open dialog is inert, and so silent.
  const place = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const region = place.appendChild(document.createElement('p'));
  region.className = 'unseen';
  region.setAttribute('aria-live', 'polite');
  setTimeout(() => (region.textContent = text), SETTLE_MS);
  setTimeout(() => region.remove(), LINGER_MS);
}
