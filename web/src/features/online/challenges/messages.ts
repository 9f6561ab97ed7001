export default {
  title: ['Challenge', '対戦の申しこみ'],
  challenge: ['Challenge', '対戦する'],
  challengeTo: ['Challenge {name}', '{name}に申しこむ'],
  pending: ['Waiting for {name}…', '{name}の返事を待っています…'],
  'pending.advice': [
    'The challenge stands for five minutes, while you stay here.',
    'この部屋にいるあいだ、5 分まで返事を待ちます。',
  ],
  'pending.busy': [
    'It is playing, and comes when that match is over.',
    'いまは対戦中です。その試合が終わると来ます。',
  ],
  declined: ['Your challenge was declined.', '申しこみはことわられました。'],
  expired: ['Your challenge got no answer.', '申しこみに返事がありませんでした。'],
  'ended.advice': [
    'You can invite someone else to this room, or look for another opponent.',
    'この部屋にほかの人を招くか、べつの相手をさがせます。',
  ],
  findAnother: ['Find another opponent', 'べつの相手をさがす'],
  incoming: ['challenges you · {game}', '{game}の対戦の申しこみ'],
  announcement: ['{name} challenges you to {game}.', '{name}から{game}の対戦の申しこみです。'],
  accept: ['Accept', '受ける'],
  decline: ['Decline', 'ことわる'],
} as const;
