import * as v from 'valibot';
import { persisted } from './persisted.svelte';
import { flag, forgiving, oneOf, wholeNumber } from './saved';

export const MAX_NAME_LENGTH = 16;

const name = v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), '');

/** The settings that all games share. */
export const settings = persisted(
  'settings',
  forgiving({
    language: oneOf(['auto', 'en', 'ja'], 'auto'),
    theme: oneOf(['auto', 'light', 'dark'], 'auto'),
    volume: wholeNumber(0, 100, 70),
    muted: flag(false),
    touchButtons: oneOf(['auto', 'on', 'off'], 'auto'),
    keyHints: flag(true),
    /** Here, since the home page draws puyos too. */
    largeMarks: flag(false),
    name,
    secondName: name,
  }),
);
