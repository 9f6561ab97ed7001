import { readSection, type Beat } from './notation';
import { prepareSamples } from './samples';
import type { Outcome, Section, Theme } from './theme';

/** Beats that are ready to play. */
export interface Score extends Pick<Theme, 'beatsPerMinute' | 'beatsPerBar'> {
  once: Beat[];
  /** These repeat after the others. An ending has none. */
  loop: Beat[];
}

export type Scores = Record<'theme' | Outcome, Score>;

/** Reads a theme and synthesises its samples. It takes a section at a time, so no frame is late. */
async function prepareScores(theme: Theme): Promise<Scores> {
  async function prepare(sections: Section[], danger?: string[]) {
    const beats: Beat[] = [];
    for (const section of sections) {
      await new Promise((resolve) => setTimeout(resolve));
      const added = readSection(theme, section, danger);
      await prepareSamples(added.flat());
      beats.push(...added);
    }
    return beats;
  }
  const { beatsPerMinute, beatsPerBar, danger } = theme;
  const score = (once: Beat[], loop: Beat[] = []) => ({ beatsPerMinute, beatsPerBar, once, loop });
  return {
    theme: score(await prepare([theme.intro], danger), await prepare(theme.loop, danger)),
    win: score(await prepare([theme.win])),
    loss: score(await prepare([theme.loss])),
  };
}

const prepared = new Map<Theme, Promise<Scores>>();

/** Returns a theme's scores, which are prepared only once. */
export function scoresOf(theme: Theme): Promise<Scores> {
  const scores = prepared.get(theme) ?? prepareScores(theme);
  prepared.set(theme, scores);
  return scores;
}
