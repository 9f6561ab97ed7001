export default {
  title: ['Your bots', '自分のボット'],
  advice: [
    'A bot is an account for a program of yours. People can challenge it, and it can play other bots on the ladder. You can have up to {limit}.',
    'ボットは、自分のプログラムを対戦させるためのアカウントです。みんなの挑戦を受けたり、ラダーでほかのボットと対戦したりできます。{limit} 体までつくれます。',
  ],
  add: ['Make a bot', 'ボットをつくる'],
  name: ['The bot’s name', 'ボットのなまえ'],
  create: ['Make it', 'つくる'],
  online: ['Online · {games}', 'オンライン・{games}'],
  offline: ['Not connected', '接続していません'],
  noToken: ['Has no token', 'トークンがありません'],
  replace: ['New token', 'トークンを再発行'],
  'replace.warning': [
    '{name} is disconnected, and its old token stops working.',
    '{name} の接続が切れ、古いトークンは使えなくなります。',
  ],
  revoke: ['Revoke', '無効にする'],
  'revoke.warning': [
    '{name} is disconnected, and cannot play until you give it a new token.',
    '{name} の接続が切れ、トークンを再発行するまで対戦できなくなります。',
  ],
  delete: ['Delete', '削除'],
  'delete.warning': [
    '{name} and its ratings go for good. Its records stay, without the name.',
    '{name} とそのレーティングは消え、もとにもどせません。記録は、なまえを消して残ります。',
  ],
  token: ['Token', 'トークン'],
  tokenOf: ['The token of {name}', '{name} のトークン'],
  keepToken: [
    'It is shown only now. Keep it secret: whoever has it can play as this bot.',
    '表示されるのは今回だけです。知っている人はだれでもこのボットとして対戦できるので、人に見せないでください。',
  ],
  connect: ['Connect it', '接続する'],
  ladder: ['Play on the ladder too', 'ラダーにも参加する'],
  kept: ['I have saved it', '控えました'],
} as const;
