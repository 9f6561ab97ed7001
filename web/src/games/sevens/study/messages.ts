import type { Reason } from '$generated/types/sevens/Reason';

export default {
  pass: ['Pass', 'パス'],
  otherPlays: ['{name}: {move}', '{name}が{move}'],
  seatNumber: ['Seat {number}', '{number} 番の席'],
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
