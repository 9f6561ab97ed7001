/** The game's messages that are shown outside its own page. */
export default {
  title: ['Stacker', 'スタッカー'],
  blurb: [
    'Fit falling blocks into lines, alone or against a rival.',
    'ブロックをならべてラインを消そう。',
  ],
  sprint: ['40 lines', '40 ライン'],
  'sprint.about': ['As fast as you can.', 'できるだけ速く'],
  marathon: ['Marathon', 'マラソン'],
  'marathon.about': ['Faster every ten lines.', '10 ラインごとに速くなる'],
  endless: ['Endless', 'エンドレス'],
  ultra: ['Ultra', 'ウルトラ'],
  'ultra.about': ['Two minutes for a high score.', '2 分でハイスコア'],
  dig: ['Dig {rows}', 'ディグ {rows}'],
  'dig.about': ['Clear the garbage.', 'おじゃまを消しきる'],
  'paste.fumen': [
    'This is a fumen. Paste it on the stacker’s page.',
    'これはテト譜です。スタッカーのページにはりつけてください。',
  ],
} as const;
