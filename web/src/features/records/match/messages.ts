import figures from '../figures/messages';

export default {
  ...figures,
  match: ['Match', '試合'],
  noMatch: ['No such match', '試合が見つかりません'],
  noMatchAdvice: [
    'It may be private, removed, or kept on another device. A new match appears when its first round has ended.',
    '非公開か、削除されたか、ほかの端末に保存されている試合です。はじまったばかりの試合は、1 本目が終わると見られます。',
  ],
  games: ['{count} {count|game|games}', '{count} ゲーム'],
  roundCount: ['{count} {count|round|rounds}', '{count} ラウンド'],
  unfinished: ['Not finished', '未決着'],
  unfinishedAdvice: [
    'This match is still being played, or was never finished. This is the score so far.',
    'この試合は対戦中か、途中で終わっています。ここまでのスコアです。',
  ],
  byForfeit: ['The match ended by forfeit.', '途中退出で決着しました。'],
  cutShort: [
    'The match ended early, because too many players had left.',
    '退出した人が多かったため、途中で終わりました。',
  ],
  carried: [
    'The score includes rounds that are not listed here, such as those kept from the match before.',
    'スコアには、前の試合から引きついだ分など、ここにないラウンドもふくまれます。',
  ],

  rounds: ['Rounds', 'ラウンド'],
  round: ['Round {number}', 'ラウンド {number}'],
  roundOf: ['Round {number} of {count}', 'ラウンド {number} / {count}'],
  previousRound: ['Previous round', '前のラウンド'],
  nextRound: ['Next round', 'つぎのラウンド'],
  figures: ['Over the whole match', '試合全体の成績'],
  totalScore: ['Total score', '合計スコア'],
} as const;
