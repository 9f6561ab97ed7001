import type { View } from '$generated/types/sevens/View';
import { playerNames, type Player } from '../../features/play/names';
import type { Mood } from '../../lib/ui/avatars';
import { finishers, styleOf, t } from './text';

/** What the screen shows about the player in a seat. */
export interface SeatInfo {
  name: string;
  /** The CPU's number, or null for a person. */
  cpu: number | null;
  isBot?: boolean;
  avatar?: number;
  /** The text under the name. A CPU shows its style there instead. */
  note?: string;
  /** The points so far, in a series. */
  points?: number;
  /** The text of an emote. */
  says?: string;
}

export function seatInfosOf(players: Player[]): SeatInfo[] {
  return playerNames(players).map((name, seat) => ({
    name,
    cpu: players[seat]?.cpu ?? null,
    isBot: players[seat]?.isBot,
    avatar: players[seat]?.avatar,
  }));
}

export function moodOf({ players, history, rules }: View, seat: number): Mood {
  const player = players[seat];
  const last = history.at(-1);
  if (player?.status === 'out') return 'beaten';
  if (player?.status !== 'playing') return player?.cards === 0 ? 'happy' : 'worried';
  if (last?.holder === seat) return 'worried';
  if (last?.seat === seat && last.holder !== undefined) return 'happy';
  if (player.passes > 0 && player.passes === rules.passes) return 'worried';
  return player.cards <= 2 ? 'happy' : 'calm';
}

/** Returns whether the viewer has used up their passes, or anyone is about to play their last card. */
export function isTense({ players, seat, rules }: View): boolean {
  const own = players[seat ?? -1];
  if (own?.status !== 'playing') return false;
  if (own.passes > 0 && own.passes === rules.passes) return true;
  return players.some(({ status, cards }) => status === 'playing' && cards <= 1);
}

/** Returns what a seat says in its speech bubble about the last move. */
export function remarkOf(view: View, seat: number, { cpu }: SeatInfo): string | undefined {
  const last = view.history.at(-1);
  if (finishers(view, view.history.length - 1).includes(seat)) return t('said.finished');
  if (last?.seat !== seat) return undefined;
  if (view.players[seat]?.status === 'out') return t('said.out');
  if (last.holder !== undefined) return t('said.joker');
  if (last.move !== 'pass') return undefined;
  return cpu ? styleOf(cpu).pass : t('pass');
}

/** Says why a seat is out of the game. */
export function eliminationReason({ history }: View, seat: number): string {
  return t(history.some((entry) => entry.seat === seat && entry.laid) ? 'out' : 'foul');
}
