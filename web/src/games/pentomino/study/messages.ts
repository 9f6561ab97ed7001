export default {
  thinking: ['Checking each move…', '1 手ずつ調べています…'],
  failed: ['The solver could not be started.', 'ソルバーを動かせませんでした。'],
  none: ['No move took the last solution away.', '解をなくした手はありませんでした。'],
  move: ['Move {number}: {piece}', '{number} 手目：{piece}'],
  pocket: [
    'It closed off {count} {count|cell|cells}, which the other pieces cannot add up to.',
    '{count} マスのすきまができました。のこりのピースではうまりません。',
  ],
  uncoverable: [
    'No piece that is left can cover the marked {count|cell|cells}.',
    'しるしの {count} マスには、のこりのどのピースも入りません。',
  ],
  noRoom: ['{piece} no longer fits anywhere.', '{piece} を置く場所がなくなりました。'],
  clash: [
    'Each piece still fits somewhere, but the solver found no way to fit them all.',
    'どのピースにも置き場所はありますが、ぜんぶは入りません。',
  ],
  lost: ['The board was solvable again after {time}.', '{time} 後に、また解ける形になりました。'],
  stillStuck: ['The board has had no solution since.', 'この手からあとは、解がありません。'],
} as const;
