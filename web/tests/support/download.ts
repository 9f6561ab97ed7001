import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** Clicks the text, and returns the name and the contents of the file that is downloaded. */
export async function download(page: Page, name: string) {
  const started = page.waitForEvent('download');
  await page.getByText(name).click();
  const file = await started;
  return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
}
