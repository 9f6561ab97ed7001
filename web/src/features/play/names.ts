import { me } from '../account/me.svelte';
import { t } from '../../lib/i18n';
import { settings } from '../../lib/storage/settings';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

/** The toy that plays a CPU level. */
export function rival(level: number): { name: string; about: string } {
  const known = LEVELS[level - 1] ?? 10;
  return { name: t(`rival.${known}`), about: t(`rival.${known}.about`) };
}

export function isNamed(typed: string): boolean {
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(typed);
}

export function shownName(typed: string): string {
  return isNamed(typed) ? typed.trim() : t('anonymous');
}

/** It may be blank. */
export function ownName(): string {
  return me.registered?.name ?? settings.name;
}

export interface Player {
  name: string;
  cpu?: number | null;
}

/** A CPU goes by its name in the reader's language. */
export function playerName({ name, cpu }: Player): string {
  return cpu ? rival(cpu).name : shownName(name);
}

/** By seat. Those who would be called the same, as two guests often are, get their seats' numbers. */
export function playerNames(players: (Player | null)[]): string[] {
  const names = players.map((player) => (player ? playerName(player) : ''));
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => (name && isShared(name) ? `${seat + 1}P ${name}` : name));
}

/** In a local match. `level` is null for a person. */
export function seatNames(seats: { level: number | null }[]): string[] {
  return playerNames(seats.map(({ level }, seat) => ({ name: typedName(seat), cpu: level })));
}

/** Of a person in a local match. It may be blank. */
export function typedName(seat: number): string {
  return seat === 0 ? ownName() : settings.secondName;
}
