import { t } from '../../lib/i18n';

/** Text, or why a pasted file is of no use. */
export type Pasted = { text: string } | { refusal: string };

/**
 * Takes a paste that is meant for the page: a file anywhere, and text outside the text fields. The
 * browser then leaves it alone, or it would land again in a field that `use` has just focused.
 */
export function takePaste(event: ClipboardEvent, use: (pasted: Pasted) => void): void {
  const { target, clipboardData } = event;
  const [text, file] = [clipboardData?.getData('text').trim(), clipboardData?.files[0]];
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
