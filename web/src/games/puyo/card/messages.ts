/** The game's messages that are shown outside its own page. */
export default {
  title: ['Puyo', 'ぷよ'],
  blurb: [
    'Pop four of a colour, and bury your rival with a chain.',
    '4 つつなげて消そう。連鎖で対戦！',
  ],
  attack: ['Score attack', 'スコアアタック'],
  'attack.about': ['50 pairs, ranked.', '50 手で高得点をねらう'],
  'paste.puyoLink': [
    'This is a Puyo simulator’s link. Paste it in the chain simulator, under Study.',
    'これはぷよのシミュレーターのリンクです。「まなぶ」のシミュレーターにはりつけてください。',
  ],
} as const;
