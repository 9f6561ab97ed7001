export default {
  offline: [
    'The server cannot be reached. Check your connection and try again.',
    'サーバーにつながりません。接続を確かめて、もう一度お試しください。',
  ],
  badRequest: [
    'The server did not understand that.',
    'うまく送れませんでした。ページを読みこみなおしてください。',
  ],
  badName: [
    'A name has 1 to 16 characters, with a letter or digit among them.',
    'なまえは 16 文字までです。文字か数字を 1 つ以上入れてください。',
  ],
  badPassword: ['A password has 8 to 256 characters.', 'パスワードは 8〜256 文字にしてください。'],
  badRecord: ['This record does not replay.', 'この記録は再生できません。'],
  notLoggedIn: ['You are not logged in.', 'ログインしていません。'],
  forbidden: ['You are not allowed to do that.', 'その操作をする権限がありません。'],
  wrongCredentials: [
    'That is not right. Check what you typed.',
    '一致しません。入力した内容を確かめてください。',
  ],
  banned: ['This account is banned.', 'このアカウントは利用停止中です。'],
  registrationClosed: [
    'This site takes no new accounts. You can still play as a guest.',
    'このサイトは新規登録を受けつけていません。ゲストのままでも遊べます。',
  ],
  notInvited: [
    'This site is invite-only. Ask the host for the invitation.',
    'このサイトは招待制です。主催者に招待をもらってください。',
  ],
  lastAdmin: [
    'The site needs an admin. Make someone else one first.',
    '管理者がいなくなってしまいます。先にほかの人を管理者にしてください。',
  ],
  tooManyBlocks: [
    'You have blocked as many as you can. Undo a block on the account page.',
    'これ以上ブロックできません。アカウントのページでどれかを解除してください。',
  ],
  tooManyBots: [
    'You have as many bots as you can. Delete one first.',
    'これ以上ボットをつくれません。先にどれかを削除してください。',
  ],
  notOnline: ['They are not online any more.', '相手はもうオンラインではありません。'],
  otherOrigin: [
    'The server does not recognise this address. Tell whoever runs the site.',
    'このアドレスからは操作できません。サイトの管理者にお知らせください。',
  ],
  notFound: ['It is not there, or is private.', '見つからないか、非公開です。'],
  nameTaken: ['That name is taken.', 'そのなまえはすでに使われています。'],
  locked: ['The organiser has closed the door.', '参加の受付は終了しました。'],
  removed: [
    'The organiser has removed you from this event.',
    '主催者によって大会から外されました。',
  ],
  eventFull: ['The event has no space for another.', 'この大会は定員に達しています。'],
  tooLate: [
    'The event is too far along for that.',
    '大会が進んでいるため、もう受けつけられません。',
  ],
  tooFewPlayers: ['An event needs at least two players.', '大会には 2 人以上必要です。'],
  wrongMoment: ['That cannot be done at this point of the event.', 'いまはその操作はできません。'],
  laterMatchBegun: [
    'A later match depends on this result, and has begun. Choose “Play it again” on that match first.',
    'この結果をもとにした対戦がすでに始まっています。先にその対戦で「やりなおす」を選んでください。',
  ],
  quotaFull: [
    'Your space on the server is full. Delete some of your records to make room.',
    'サーバーの保存容量がいっぱいです。自分の記録をいくつか削除してください。',
  ],
  tooLarge: ['That is too large to send.', '大きすぎて送れません。'],
  tooOften: [
    'Too many tries. Wait a minute, and try again.',
    '回数が多すぎます。少し待ってからお試しください。',
  ],
  busy: [
    'The server is full. Try again soon.',
    'サーバーが混みあっています。あとでお試しください。',
  ],
  unavailable: [
    'The server cannot do that just now. Try again in a moment.',
    'サーバーが一時的に使えません。少し待ってからお試しください。',
  ],
  serverError: [
    'Something went wrong on the server. Try again.',
    'サーバーでエラーが起きました。もう一度お試しください。',
  ],
  failed: ['That did not work', 'うまくいきませんでした'],
  copy: ['Copy', 'コピー'],
  copied: ['Copied', 'コピーしました'],
} as const;
