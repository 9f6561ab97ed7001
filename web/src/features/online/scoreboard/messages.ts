export default {
  seeMatch: ['See the match', '試合の結果を見る'],
  wins: ['{count} {count|win|wins}', '{count} 勝'],
  points: ['{count} {count|point|points}', '{count} 点'],
  place: ['Place {place}', '{place} 位'],
  others: ['and {count} more', 'ほか {count} 人'],
  left: ['Left', '退出'],
  you: ['You', 'あなた'],
  youWon: ['You won the match', '試合に勝ちました'],
  isOver: ['The match is over', '試合は終わりました'],
  yourPlace: [
    'You finished in place {place} of {count}.',
    '結果は {count} 人中 {place} 位でした。',
  ],
  teamPlace: ['Your team finished in place {place}.', 'あなたのチームは {place} 位でした。'],
  withoutYou: ['It was finished without you.', 'あなたが抜けたあとに決着しました。'],
  winner: ['Winner', '勝者'],
  roomClosed: ['This room has closed.', 'この部屋はもう閉じています。'],
} as const;
