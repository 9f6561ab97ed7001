/** The game's messages that are shown outside its own page. */
export default {
  title: ['Pentomino', 'ペントミノ'],
  blurb: [
    'Turn and flip the pieces until they fill the box.',
    'ピースを回して、ぴったりしきつめよう。',
  ],
  daily: ['Daily puzzle', 'きょうのパズル'],
  'daily.about': ['One solution, the same for all.', 'みんなで同じ問題！'],
} as const;
