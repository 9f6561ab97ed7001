import type { WithEnglish } from '$generated/types/WithEnglish';
import {
  foreignHeadBytes,
  foreignKind,
  linkOfAnotherGame,
  Replay,
} from '$generated/wasm/asobiba_wasm_online';
import { loadOnlineModule } from '../../../lib/net/module';
import { t as records } from '../text';
import type { Pasted } from './clipboard';
import { explainForeign, pasteAdviceFor } from './text';

/** Returns the file's kind, if it is of a known kind that holds no record. */
export async function foreignOf(file: File): Promise<WithEnglish<string> | null> {
  await loadOnlineModule();
  const head = await file.slice(0, foreignHeadBytes()).arrayBuffer();
  return JSON.parse(foreignKind(new Uint8Array(head)));
}

export async function readPasted(file: File): Promise<Pasted> {
  const foreign = await foreignOf(file);
  if (foreign && !pasteAdviceFor(foreign.value)) {
    return { refusal: explainForeign(foreign) };
  }
  if (file.size > Replay.maxBytes()) {
    return { refusal: records('tooLarge', { size: Replay.maxBytes() >> 20 }) };
  }
  return { text: (await readText(file)).trim() };
}

/** Decodes a file that is in UTF-8, in UTF-16 with its byte order mark, or in Shift_JIS. */
export async function readText(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unlike a TextDecoder, a FileReader lets a byte order mark override the encoding.
    const reader = new FileReader();
    return new Promise((resolve, reject) => {
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(reader.error);
      reader.readAsText(file, 'shift_jis');
    });
  }
}

/** Says where to paste a text that `game` could not read, if it holds another game's link. */
export async function explainLinkOfAnotherGame(
  text: string,
  game: string,
): Promise<string | undefined> {
  await loadOnlineModule();
  const link: WithEnglish<string> | null = JSON.parse(linkOfAnotherGame(text, game));
  return link ? explainForeign(link) : undefined;
}
