export default {
  anotherName: ['Another name', 'べつのなまえ'],
  fixedName: ['An admin chose this name.', '管理者が決めたなまえです。'],
  banned: [
    'An admin has banned you from online play on this site. You can still play on this device.',
    '管理者により、このサイトのオンライン機能は利用停止になっています。この端末だけで遊ぶことはできます。',
  ],
  logOut: ['Log out', 'ログアウト'],
  unreachable: [
    'This link works only on this computer. To let phones in, start the server with',
    'このリンクはこのパソコンでしかひらけません。スマホから入れるようにするには、次をつけてサーバーを起動してください:',
  ],
  notice: ['Notice', 'お知らせ'],
} as const;
