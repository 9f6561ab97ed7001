export default {
  reportOrBlock: ['Report or block', '通報・ブロック'],
  advice: [
    'A report sends the name to this site’s admins. A block keeps you apart in quick match. The other player is not told of either.',
    '通報すると、なまえがサイトの管理者に届きます。ブロックすると、クイックマッチで当たらなくなります。どちらも相手には知らされません。',
  ],
  nobody: ['No one else is here.', 'ほかの人はいません。'],
  report: ['Report', '通報'],
  reported: ['Reported', '通報ずみ'],
  block: ['Block', 'ブロック'],
  blocked: ['Blocked', 'ブロックずみ'],
  'report.done': ['The admins will see this name.', 'このなまえを管理者に知らせました。'],
  'block.done': [
    'You can undo the block on the account page.',
    'ブロックはアカウントのページで解除できます。',
  ],
  gone: ['This player cannot be found any more.', 'このプレイヤーは見つかりませんでした。'],
  yourself: ['This name is your own.', 'これはあなた自身のなまえです。'],
  manage: ['Rename or ban', 'なまえ変更・利用停止'],
} as const;
