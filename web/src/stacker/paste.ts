/** What was pasted on the page itself, and not into one of its fields. */
export function pastedText({ target, clipboardData }: ClipboardEvent): string | undefined {
  return target instanceof HTMLInputElement ? undefined : clipboardData?.getData('text').trim();
}
