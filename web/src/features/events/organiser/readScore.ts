/**
 * Reads points such as `12,300`, or a time such as `1:05.2` or `65.2` as milliseconds. Returns null for
 * a blank, and undefined for anything else.
 */
export function readScore(typed: string, isTime: boolean): number | null | undefined {
  const text = typed.normalize('NFKC').replace(/\s/g, '');
  if (text === '') return null;
  if (!isTime)
    return /^(\d{1,9}|\d{1,3}(,\d{3}){1,2})$/.test(text)
      ? Number(text.replaceAll(',', ''))
      : undefined;
  const [, minutes = '0', seconds] = /^(?:(\d{1,3}):)?(\d{1,4}(?:[.,]\d{1,3})?)$/.exec(text) ?? [];
  if (seconds === undefined) return undefined;
  return Math.round((Number(minutes) * 60 + Number(seconds.replace(',', '.'))) * 1000);
}
