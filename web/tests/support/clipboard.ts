import type { Page } from '@playwright/test';

/** Puts the text on the clipboard, or a picture if there is no text, and presses Ctrl+V. */
export async function paste(page: Page, text?: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(async (text) => {
    if (text !== undefined) return navigator.clipboard.writeText(text);
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext('2d').fillRect(0, 0, 8, 8);
    const picture = new ClipboardItem({ 'image/png': await canvas.convertToBlob() });
    return navigator.clipboard.write([picture]);
  }, text);
  await page.keyboard.press('ControlOrMeta+v');
}

export async function dropFile(page: Page, name: string, bytes: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}
