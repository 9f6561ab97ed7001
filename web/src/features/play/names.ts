import { me } from '../../lib/net/me.svelte';
import { t } from '../../lib/i18n';
import { settings } from '../../lib/storage/settings';
import { botName } from '../../lib/ui/botName';
import { toys } from '../../lib/ui/toys';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

/** Narrows a level's type, so that it can be part of a message's key. */
export function knownLevel(level: number): (typeof LEVELS)[number] {
  return LEVELS[level - 1] ?? 10;
}

/** Returns the name and description of the character that plays a CPU level. */
export function rival(level: number): { name: string; about: string } {
  const known = knownLevel(level);
  return { name: t(`rival.${known}`), about: t(`rival.${known}.about`) };
}

export function isNamed(typed: string): boolean {
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(typed);
}

export function shownName(typed: string): string {
  return isNamed(typed) ? typed.trim() : t('anonymous');
}

/** Returns the player's name, which may be blank. */
export function ownName(): string {
  return me.registered?.name ?? settings.name;
}

export interface Player {
  name: string;
  cpu?: number | null;
  isBot?: boolean;
  avatar?: number;
}

/** Returns the name to show. A CPU's name is in the reader's language, and a bot's has a tag. */
export function playerName({ name, cpu, isBot }: Player): string {
  if (cpu) return rival(cpu).name;
  return isBot ? botName(shownName(name)) : shownName(name);
}

/** Returns the names by seat. Equal names, as two guests often have, get their seat numbers. */
export function playerNames(players: (Player | null)[]): string[] {
  const names = players.map((player) => (player ? playerName(player) : ''));
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => (name && isShared(name) ? `${seat + 1}P ${name}` : name));
}

/** Returns the names in a local match. `level` is null for a person. */
export function seatNames(seats: { level: number | null }[], nameOf = typedName): string[] {
  return playerNames(seats.map(({ level }, seat) => ({ name: nameOf(seat), cpu: level })));
}

/** Returns the name of a person in a local match, which may be blank. */
export function typedName(seat: number): string {
  return seat === 0 ? ownName() : settings.secondName;
}

/** Returns the toy of a person in a local match. Those who have not chosen all get different ones. */
export function localAvatar(seat: number): number {
  return (seat === 1 ? settings.secondAvatar : null) ?? (me.avatar + seat) % toys.length;
}
