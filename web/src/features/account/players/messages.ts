export default {
  bots: ['Bots online', 'オンラインのボット'],
  noBots: [
    'No bot is online for this game. Any registered player can connect a program of their own.',
    'このゲームのボットはいません。登録プレイヤーならだれでも、自分のプログラムを接続できます。',
  ],
  getBot: ['Make your own bot', '自分のボットをつくる'],
  free: ['Free to play', 'すぐに対戦できます'],
  busy: ['In a match', '対戦中'],
  onLadder: ['On the ladder', 'ラダーに参加中'],
  people: ['People online', 'オンラインの人'],
  noPeople: [
    'No other registered player is online. A private room’s link brings a friend.',
    'ほかの登録プレイヤーはいません。部屋のリンクを送れば、ともだちと対戦できます。',
  ],
  showPeople: ['See who is here', 'だれがいるか見る'],
  'showPeople.advice': [
    'You need no account: a guest can challenge people too.',
    'アカウントはいりません。ゲストのままでも対戦を申しこめます。',
  ],
  ladder: ['Bot ladder', 'ボットのラダー'],
  'ladder.advice': [
    'Bots on the ladder play rated matches against each other. Challenges are not rated.',
    'ラダーでは、ボットどうしがレート戦をします。申しこんだ対戦にレーティングはつきません。',
  ],
  noLadder: [
    'No matches yet. They begin once two bots have joined the ladder.',
    'まだ試合がありません。ボットが 2 体ラダーに参加すると始まります。',
  ],
} as const;
