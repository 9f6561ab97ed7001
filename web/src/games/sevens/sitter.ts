import type { View } from '$generated/types/sevens/View';
import { playerNames, type Player } from '../../features/play/names';
import type { Mood } from '../../features/play/toys';
import { finishers, styleOf, t } from './text';

/** Who is in a seat. */
export interface Sitter {
  name: string;
  /** Null for a person. */
  cpu: number | null;
  /** Under the name. A CPU has its style there. */
  note?: string;
  /** In a series, so far. */
  points?: number;
  /** An emote. */
  says?: string;
}

export function sittersOf(players: Player[]): Sitter[] {
  return playerNames(players).map((name, seat) => ({ name, cpu: players[seat]?.cpu ?? null }));
}

export function moodOf({ players, history, rules }: View, seat: number): Mood {
  const [player, last] = [players[seat], history.at(-1)];
  if (player?.status === 'out') return 'beaten';
  if (player?.status !== 'playing') return player?.cards === 0 ? 'happy' : 'worried';
  if (last?.holder === seat) return 'worried';
  if (last?.seat === seat && last.holder !== undefined) return 'happy';
  if (player.passes > 0 && player.passes === rules.passes) return 'worried';
  return player.cards <= 2 ? 'happy' : 'calm';
}

/** What a seat calls out at the last move. */
export function remarkOf(view: View, seat: number, { cpu }: Sitter): string | undefined {
  const last = view.history.at(-1);
  if (finishers(view, view.history.length - 1).includes(seat)) return t('said.finished');
  if (last?.seat !== seat) return undefined;
  if (view.players[seat]?.status === 'out') return t('said.out');
  if (last.holder !== undefined) return t('said.joker');
  if (last.move !== 'pass') return undefined;
  return cpu ? styleOf(cpu).pass : t('pass');
}

/** Why a seat that is out is so. */
export function downfallOf({ history }: View, seat: number): string {
  return t(history.some((entry) => entry.seat === seat && entry.laid) ? 'out' : 'foul');
}
