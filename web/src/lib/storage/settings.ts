import * as v from 'valibot';
import { byField } from './merges';
import { persisted } from './persisted.svelte';
import { flag, oneOf, wholeNumber } from './saved';

export const MAX_NAME_LENGTH = 16;

const name = v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), '');

const entries = {
  language: oneOf(['auto', 'en', 'ja'], 'auto'),
  theme: oneOf(['auto', 'light', 'dark'], 'auto'),
  volume: wholeNumber(0, 100, 70),
  muted: flag(false),
  touchButtons: oneOf(['auto', 'on', 'off'], 'auto'),
  keyHints: flag(true),
  name,
  secondName: name,
};

// The schema keeps unknown keys, which are the games' extra settings.
const schema = v.looseObject(entries);
const saved = persisted(
  'settings',
  v.fallback(schema, () => v.parse(schema, {})),
  byField,
  ['volume', 'muted', 'touchButtons'],
);

/** The settings that all games share. */
export const settings: Pick<typeof saved, keyof typeof entries> = saved;

/**
 * A game's own switch, off by default, that is saved with the shared settings. The home page can
 * read it without loading the game's options.
 */
export function extraSetting(key: string): { isOn: boolean } {
  return {
    get isOn() {
      return saved[key] === true;
    },
    set isOn(isOn) {
      saved[key] = isOn;
    },
  };
}
