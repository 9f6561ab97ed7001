import type { Affordances } from '$generated/types/sevens/Affordances';
import type { View } from '$generated/types/sevens/View';
import { isJokerMove, JOKER, placeOf } from './cards';
import { sounds } from './sounds';
import { cardName, t } from './text';

/** The state of a person's choice of a move. Each view gets a new `Turn`. */
export class Turn {
  pointed: string | undefined = $state();
  isPlacingJoker = $state(false);
  /** A move that would put the player out of the game, and waits for confirmation. */
  moveToConfirm: { kind: 'out' | 'foul'; move: string } | undefined = $state();
  /** Why the last card that was chosen cannot be played. */
  rejection: string | undefined = $state();

  readonly jokerPlaces: string[];
  readonly mayPass: boolean;
  readonly passesLeft: number;

  constructor(
    private readonly view: View,
    private readonly can: Affordances,
    readonly isOwn: boolean,
    readonly play: (move: string) => void,
  ) {
    this.jokerPlaces = can.moves.filter(isJokerMove).flatMap((move) => placeOf(move) ?? []);
    this.mayPass = isOwn && can.moves.includes('pass');
    this.passesLeft = can.passesLeft[view.seat ?? -1] ?? 0;
  }

  get playable(): string[] {
    return this.view.hand.filter((card) => this.fits(card));
  }

  get aimed(): string | undefined {
    return this.pointed && this.fits(this.pointed) ? this.pointed : undefined;
  }

  get prompt(): 'place' | 'must' | 'stuck' | 'jokerOnly' | 'turn' {
    const { playable } = this;
    if (this.isPlacingJoker) return 'place';
    if (!this.mayPass) return 'must';
    if (playable.length === 0) return 'stuck';
    return playable.every((card) => card === JOKER) ? 'jokerOnly' : 'turn';
  }

  /** Returns whether the card could be played on the player's turn. */
  fits(card: string): boolean {
    return card === JOKER ? this.jokerPlaces.length > 0 : this.can.moves.includes(card);
  }

  choose(card: string): void {
    this.rejection = this.#rejectionOf(card);
    if (this.rejection) sounds.refusal();
    else if (card === JOKER) this.isPlacingJoker = !this.isPlacingJoker;
    else this.play(card);
  }

  placeJoker(place: string): void {
    const move = `${JOKER}:${place}`;
    if (this.can.jokerIsFoul) this.moveToConfirm = { kind: 'foul', move };
    else this.play(move);
  }

  pass(): void {
    if (!this.mayPass) sounds.refusal();
    else if (this.passesLeft === 0) this.moveToConfirm = { kind: 'out', move: 'pass' };
    else this.play('pass');
  }

  #rejectionOf(card: string): string | undefined {
    if (!this.isOwn) return t('why.turn');
    if (this.fits(card)) return undefined;
    return card === JOKER ? t('why.joker') : t('why.closed', { card: cardName(card) });
  }
}
