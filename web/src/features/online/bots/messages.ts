export default {
  allow: ['Allow bots', 'ボットの参加を許可する'],
  bring: ['Bring a bot', 'ボットを参加させる'],
  'bring.advice': [
    'Run this with the token of a bot from your account page.',
    'アカウントのページでつくったボットのトークンを入れて、実行してください。',
  ],
  command: ['Command', 'コマンド'],
  'command.advice': [
    'It runs the sample bot. Put your own program after the two dashes.',
    'このままだとサンプルのボットが動きます。「--」のあとを自分のプログラムに変えてください。',
  ],
} as const;
