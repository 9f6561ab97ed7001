import type { Reason } from '$generated/types/sevens/Reason';

export default {
  pass: ['Pass', 'パス'],
  otherPlays: ['{name}: {move}', '{name}が{move}'],
  seatNumber: ['Seat {number}', '{number} 番の席'],
  finishFirst: ['Finish first', 'いちばんに上がろう'],
  openHands: [
    'All hands are open, and the others play their best against you.',
    '手札はすべて見えています。相手は最善の手でじゃまをします。',
  ],
  hiddenCards: ['Hidden cards', '見えないカード'],
} as const;

/** The English of the reasons is in the game's study crate, since the command line prints it too. */
export function reasonInJapanese(reason: Reason): string {
  switch (reason.kind) {
    case 'goesOut':
      return 'ドボンになってしまいます';
    case 'fouls':
      return 'ジョーカーで上がると反則です';
    case 'freesTheirs':
      return reason.own === 0
        ? `相手のカード ${reason.theirs} 枚に道を開けるだけで、自分の得になりません`
        : `相手のカード ${reason.theirs} 枚に道を開け、自分は ${reason.own} 枚だけです`;
    case 'wastesPass':
      return `よいカードがあるのにパスを使い、残りが ${reason.left} 回になります`;
    case 'keepsOwnShut':
      return `自分のカード ${reason.own} 枚が出せないままです`;
    case 'spendsJoker':
      return 'ジョーカーをむだに使ってしまいます';
    case 'keepsJoker':
      return '使いどきのジョーカーを残してしまいます';
    case 'savesPass':
      return `パスが ${reason.left} 回あるのに、止めておけるカードを出します`;
    case 'wrongOrder':
      return '出す順番で損をします';
  }
}

/** Each kind of reason as a habit, with the lesson that helps. */
export const habits = {
  goesOut: ['Passing yourself out', 'ドボンになる'],
  fouls: ['Finishing on the joker', 'ジョーカーで上がる'],
  freesTheirs: ['Freeing the others’ cards', '相手に道を開ける'],
  wastesPass: ['Wasting passes', 'パスをむだに使う'],
  keepsOwnShut: ['Keeping your own cards waiting', '自分のカードを止める'],
  spendsJoker: ['Spending the joker too soon', 'ジョーカーを早く使いすぎる'],
  keepsJoker: ['Keeping the joker too long', 'ジョーカーを持ちすぎる'],
  savesPass: ['Playing when you could pass', 'パスせずに出してしまう'],
  wrongOrder: ['Playing in a worse order', '出す順番がよくない'],
} as const satisfies Record<Reason['kind'], unknown>;
