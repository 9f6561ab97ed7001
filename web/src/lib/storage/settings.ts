import * as v from 'valibot';
import { byField } from './merges';
import { persisted } from './persisted.svelte';
import { flag, listOf, oneOf, wholeNumber } from './saved';

export const MAX_NAME_LENGTH = 16;

const name = v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), '');

/** An index of a toy, or null until one is chosen. */
const avatar = v.fallback(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))), null);

const entries = {
  language: oneOf(['auto', 'en', 'ja'], 'auto'),
  theme: oneOf(['auto', 'light', 'dark'], 'auto'),
  volume: wholeNumber(0, 100, 70),
  musicVolume: wholeNumber(0, 100, 50),
  muted: flag(false),
  /** Whether games are played by touch, in whichever style. */
  touchButtons: oneOf(['auto', 'on', 'off'], 'auto'),
  touchStyle: oneOf(['buttons', 'swipe'], 'buttons'),
  leftHanded: flag(false),
  vibration: flag(false),
  /** The games whose gestures need no legend any more. */
  swipedGames: listOf(v.string()),
  keyHints: flag(true),
  name,
  secondName: name,
  avatar,
  secondAvatar: avatar,
};

// The schema keeps unknown keys, which are the games' extra settings.
const schema = v.looseObject(entries);
const saved = persisted(
  'settings',
  v.fallback(schema, () => v.parse(schema, {})),
  byField,
  [
    'volume',
    'musicVolume',
    'muted',
    'touchButtons',
    'touchStyle',
    'leftHanded',
    'vibration',
    'swipedGames',
  ],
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
