import { translator } from '../../../../lib/i18n/translator';
import { knownLevel } from '../../names';
import messages from './messages';

export const t = translator(messages);

export function lineOf(level: number, when: 'attacks' | 'worries' | 'wins' | 'loses'): string {
  return t(`${when}.${knownLevel(level)}`);
}
