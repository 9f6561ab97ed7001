export default {
  move: [
    'Move the pair next to the reds, and drop it. Four of a colour pop.',
    'あかの となりに おとそう。4 つ つながると きえるよ。',
  ],
  turn: [
    'Turn the pair, so that the yellow lands on the yellows.',
    'まわして、きいろを きいろに つなげよう。',
  ],
  chain: [
    'Drop the reds on the left. What falls will pop too: a chain!',
    'ひだりはしに おとそう。つぎつぎ きえて、連鎖に なるよ。',
  ],
  attack: [
    'Chains drop garbage on your rival. Oh no, that’s me!',
    '連鎖で おじゃまが ふるよ。わあ、わたしに！',
  ],
  farewell: [
    'Whoever fills the cell with the cross loses. Spread your puyos out, and take your time.',
    'バツのマスがうまるとまけです。あわてずに、よこにひろげてつもう。',
  ],
} as const;
