/** The game's messages that are shown outside its own page. */
export default {
  title: ['Pentomino', 'ペントミノ'],
  blurb: [
    'Turn and flip the pieces until they fill the box. There are 16,146 ways, and finding one is hard.',
    'ピースを回して、箱にぴったりしきつめよう。',
  ],
  'feature.levels': ['Levels and picture boards', 'レベルといろいろなかたち'],
  'feature.daily': ['A puzzle a day', '1 日 1 問'],
  daily: ['Daily puzzle', 'きょうのパズル'],
  'daily.about': ['One solution, the same for all.', 'みんなで同じ問題！'],
} as const;
