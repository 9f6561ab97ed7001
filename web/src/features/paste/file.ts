import type { Foreign } from '$generated/types/stacker/Foreign';
import { foreignHeadBytes, foreignKind, Replay } from '$generated/wasm/asobiba_wasm_online';
import { loadOnlineModule } from '../../lib/net/module';
import { t as records } from '../records/text';
import type { Pasted } from './clipboard';
import { explainForeign } from './text';

/** What a file is, if it is of a known kind that holds no record. */
export async function foreignOf(file: File): Promise<Foreign | null> {
  await loadOnlineModule();
  const head = await file.slice(0, foreignHeadBytes()).arrayBuffer();
  return JSON.parse(foreignKind(new Uint8Array(head)));
}

export async function readPasted(file: File): Promise<Pasted> {
  const foreign = await foreignOf(file);
  if (foreign && foreign !== 'fumen' && foreign !== 'puyoLink') {
    return { refusal: explainForeign(foreign) };
  }
  if (file.size > Replay.maxBytes()) {
    return { refusal: records('tooLarge', { size: Replay.maxBytes() >> 20 }) };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { text: new TextDecoder(Replay.encodingOf(bytes)).decode(bytes).trim() };
}
