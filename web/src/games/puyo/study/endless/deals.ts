const DEALS = 65_536;

export function randomDeal(): number {
  return Math.floor(Math.random() * DEALS);
}

/** Returns `undefined` if the text is no deal's number. */
export function readDeal(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/[\s,]/g, '');
  return /^\d+$/.test(digits) && Number(digits) < DEALS ? Number(digits) : undefined;
}
