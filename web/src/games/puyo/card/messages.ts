/** The game's messages that are shown outside its own page. */
export default {
  title: ['Puyo', 'ぷよ'],
  blurb: [
    'Join four of a colour to pop them. Set off a chain, and bury your rival in garbage.',
    '同じ色を 4 つつなげて消そう。連鎖を決めて、相手におじゃまぷよを降らせよう！',
  ],
  'feature.rivals': ['{count} rivals', 'ライバル {count} 人'],
  'feature.duo': ['Online or side by side', 'オンライン対戦・ふたり対戦'],
  'feature.input': ['Keys, pad or touch', 'キー・パッド・タッチ'],
  attack: ['Score attack', 'スコアアタック'],
  'attack.about': ['50 pairs, ranked.', '50 手で高得点をねらう'],
  'paste.puyoLink': [
    'This is a Puyo simulator’s link. Paste it in the chain simulator, under Study.',
    'これはぷよのシミュレーターのリンクです。連鎖シミュレーターにはりつけてください。',
  ],
} as const;
