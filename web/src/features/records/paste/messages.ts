export default {
  picture: [
    'This is a picture, and boards are not read from pictures.',
    'これは画像です。画像から盤面は読みこめません。',
  ],
  video: [
    'This is a video, and games are not read from videos.',
    'これは動画です。動画から対戦は読みこめません。',
  ],
  pdf: ['This is a PDF document, which is not read here.', 'これは PDF です。ここでは読めません。'],
  archive: [
    'This is a compressed file or an office document. Unpack it, or save it as plain text.',
    'これは圧縮ファイルかオフィス文書です。展開するか、テキストとして保存してください。',
  ],
  tetrio: [
    'This is a TETR.IO replay, which is not read here.',
    'これは TETR.IO のリプレイです。ここでは読めません。',
  ],
  jstris: [
    'This is a Jstris replay, which is not read here.',
    'これは Jstris のリプレイです。ここでは読めません。',
  ],
  shortLink: [
    'This is a shortened link. Open it, and copy the address that it leads to.',
    'これは短縮リンクです。ひらいた先のアドレスをコピーしてください。',
  ],
  oldFumen: [
    'This is an old fumen, of v105 or earlier. Only v110 and v115 are read.',
    'これは v105 以前の古いテト譜です。読めるのは v110 と v115 だけです。',
  ],
} as const;
