import type { Entry } from '$generated/types/sevens/Entry';
import type { View } from '$generated/types/sevens/View';
import { prefersReducedMotion } from 'svelte/motion';
import { JOKER, placeOf, rankOf } from './cards';
import { sounds } from './sounds';

// Times are in milliseconds at normal speed. Each sequence fits in the time that the rules allow.
const FLIGHT = 360;
const DEALING = 1200;
const SEVENS = { from: 1550, apart: 210 };
const JOKER_STEPS = { answered: 850, leaves: 1400 };
const SPILLING = 900;
export const DEAL_MS = SEVENS.from + 3 * SEVENS.apart + FLIGHT;

/** Animates cards to the positions at which they are already drawn, and plays their sounds. */
export class CardAnimations {
  /** The position of each visible card in a hand, before the last move was drawn. */
  #held = new Map<string | undefined, DOMRect>();

  constructor(
    private readonly root: HTMLElement,
    private readonly speed: () => number,
  ) {}

  noteHands(): void {
    const cards = [...this.root.querySelectorAll<HTMLElement>('[data-held]')];
    this.#held = new Map(cards.map((card) => [card.dataset.held, card.getBoundingClientRect()]));
  }

  deal({ players, seat: own }: View): void {
    const deck = this.#box('[data-place="D7"]');
    for (const [seat, { cards, sevens }] of players.entries()) {
      const shown = seat === own ? this.root.querySelectorAll('[data-held]') : [];
      for (let round = 0; round < cards; round++) {
        const card = shown[round];
        const at = (DEALING * (round + seat / players.length)) / cards;
        if (card) this.#arrive(card, deck, at, true);
        else this.#animateCopy('back', deck, [[at + FLIGHT, this.#source(seat)]], at);
        if (seat % 2 === 0) sounds.dealt(this.#seconds(at));
      }
      for (const seven of sevens) {
        const at = SEVENS.from + 'SHCD'.indexOf(seven.charAt(0)) * SEVENS.apart;
        this.#lay(seven, seat, at, true);
      }
    }
  }

  move({ seat, move, laid, holder }: Entry, { rules }: View): void {
    const place = placeOf(move);
    if (laid) {
      sounds.out();
      laid.forEach((card, index) => this.#lay(card, seat, (SPILLING * index) / laid.length));
    } else if (!place) {
      sounds.pass();
    } else if (holder === undefined) {
      this.#lay(place, seat, 0);
    } else {
      this.#playJoker(place, seat, holder, rules.jokerLeaves);
    }
  }

  #playJoker(place: string, seat: number, holder: number, leaves: boolean): void {
    const spot = this.#box(`[data-place="${place}"]`);
    const end = JOKER_STEPS.leaves + FLIGHT;
    const kept = this.root.querySelector(`[data-held="${JOKER}"]`);
    const gone = new DOMRect(spot.x + spot.width / 2, spot.y, 0, 0);
    const last = leaves ? gone : (kept?.getBoundingClientRect() ?? this.#source(holder));
    // The joker moves aside, so that the card that it stands for is visible too.
    const aside = DOMRect.fromRect(spot);
    aside.y -= spot.height * 0.55;
    this.#animateCopy(JOKER, this.#source(seat, JOKER), [
      [FLIGHT, spot],
      [JOKER_STEPS.answered, spot],
      [JOKER_STEPS.answered + FLIGHT, aside],
      [JOKER_STEPS.leaves, aside],
      [end, last],
    ]);
    if (kept) this.#animate(kept, [{ opacity: 0 }, { opacity: 0 }], 0, end);
    sounds.joker(this.#seconds(FLIGHT));
    this.#lay(place, holder, JOKER_STEPS.answered, !this.#held.has(place));
  }

  #lay(card: string, seat: number, at: number, isHidden = false): void {
    const laid = this.root.querySelector(`[data-laid="${card}"]`);
    if (!laid) return;
    this.#arrive(laid, this.#source(seat, card), at, isHidden);
    sounds.laid(Math.abs(rankOf(card) - 7), this.#seconds(at + FLIGHT * 0.8));
  }

  #arrive(card: Element, from: DOMRect, at: number, isHidden: boolean): void {
    const start = offset(card.getBoundingClientRect(), from);
    const frames = [
      { ...start, composite: 'add' as const },
      { translate: '0 0', scale: 1, composite: 'add' as const },
    ];
    this.#animate(card, frames, at, FLIGHT);
    this.#animate(card, [{ zIndex: 3 }, { zIndex: 3 }], at, FLIGHT);
    if (isHidden) this.#animate(card, [{ opacity: 0 }, { opacity: 0 }], 0, at);
  }

  /** Animates a copy of a hidden template card through these stops, each with its time. */
  #animateCopy(spare: string, from: DOMRect, stops: [number, DOMRect][], at = 0): void {
    const original = this.root.querySelector(`[data-spare="${spare}"]`);
    const copy = original?.cloneNode(true);
    if (!(copy instanceof HTMLElement)) return;
    const home = this.#box('[data-place="D7"]');
    const { x, y, width, height } = home;
    copy.style.cssText = `position: fixed; z-index: 4; left: ${x}px; top: ${y}px;
      width: ${width}px; height: ${height}px; pointer-events: none`;
    copy.hidden = false;
    original?.after(copy);
    const duration = (stops.at(-1)?.[0] ?? 0) - at;
    const frames = [[at, from] as const, ...stops].map(([time, box]) => ({
      ...offset(home, box),
      offset: (time - at) / duration,
    }));
    const animation = this.#animate(copy, frames, at, duration);
    animation.onfinish = animation.oncancel = () => copy.remove();
  }

  #animate(element: Element, frames: Keyframe[], at: number, duration: number): Animation {
    const scale = prefersReducedMotion.current ? 0 : 1 / this.speed();
    return element.animate(
      frames.map((frame) => ({ ...frame, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' })),
      { delay: at * scale, duration: duration * scale, fill: 'backwards' },
    );
  }

  #source(seat: number, card = ''): DOMRect {
    return this.#held.get(card) ?? this.#box(`[data-pile="${seat}"]`);
  }

  #box(selector: string): DOMRect {
    return (this.root.querySelector(selector) ?? this.root).getBoundingClientRect();
  }

  #seconds(at: number): number {
    return at / this.speed() / 1000;
  }
}

/** Returns the transform that makes an element at `home` appear at `there`. */
function offset(home: DOMRect, there: DOMRect): Keyframe {
  const x = there.x + there.width / 2 - home.x - home.width / 2;
  const y = there.y + there.height / 2 - home.y - home.height / 2;
  return { translate: `${x}px ${y}px`, scale: there.height / Math.max(home.height, 1) };
}
