import { t } from '../../../lib/i18n';

/** The pasted text, or why a pasted file cannot be used. */
export type Pasted = { text: string } | { refusal: string };

/**
 * Handles a paste that is meant for the page: a file anywhere, or text outside the text fields. It
 * prevents the default action, which would paste again into a field that `use` has just focused.
 */
export function takePaste(event: ClipboardEvent, use: (pasted: Pasted) => void): void {
  const { target, clipboardData } = event;
  const text = clipboardData?.getData('text').trim();
  const file = clipboardData?.files[0];
  const isTyping = target instanceof HTMLInputElement && target.type === 'text';
  if (event.defaultPrevented || (text ? isTyping : !file)) return;
  event.preventDefault();
  if (text) use({ text });
  else if (file) void readFile(file).then(use);
}

async function readFile(file: File): Promise<Pasted> {
  try {
    return await (await import('./file')).readPasted(file);
  } catch {
    return { refusal: t('loadFailedAdvice') };
  }
}
