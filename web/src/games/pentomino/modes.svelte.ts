/** A record's mode names its puzzle, and says whether the solver helped. */

const ASSISTED = 'Helped';

let text: typeof import('./text') | undefined = $state.raw();

/** A mode may have only letters and digits. */
export function modeOf(name: string | undefined, isAssisted: boolean): string {
  return (name ?? 'custom').replace('-', '') + (isAssisted ? ASSISTED : '');
}

/**
 * Returns '' until the game's messages have loaded. They are lazy, since the home page needs none.
 */
export function modeTitle(mode: string): string {
  if (!text) {
    void import('./text').then((loaded) => (text = loaded));
    return '';
  }
  const title = text.titleOf(mode.replace(ASSISTED, ''));
  return mode.endsWith(ASSISTED) ? `${title} · ${text.t('withHelp')}` : title;
}
