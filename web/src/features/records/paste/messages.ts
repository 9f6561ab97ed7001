/** The English of these is in Rust, since the command line prints it too. */
export const foreignInJapanese: Record<string, string> = {
  picture: 'これは画像です。画像から盤面は読みこめません。',
  video: 'これは動画です。動画から対戦は読みこめません。',
  pdf: 'これは PDF です。ここでは読めません。',
  archive: 'これは圧縮ファイルかオフィス文書です。展開するか、テキストとして保存してください。',
  tetrio: 'これは TETR.IO のリプレイです。ここでは読めません。',
  jstris: 'これは Jstris のリプレイです。ここでは読めません。',
  shortLink: 'これは短縮リンクです。ひらいた先のアドレスをコピーしてください。',
  oldFumen: 'これは v105 以前の古いテト譜です。読めるのは v110 と v115 だけです。',
};
