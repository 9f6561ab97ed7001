export default {
  lay: [
    'Cards go next to the 7s, in order. Lay your 8 of hearts.',
    '7 の となりから ならべるよ。ハートの 8 を だそう。',
  ],
  pass: [
    'Nothing fits now, so pass. You have only three passes.',
    'だせない ときは パス。パスは 3 かいまで だよ。',
  ],
  choose: [
    'The rows have grown. Lay any card that fits.',
    'ならびが のびたね。だせる カードを だそう。',
  ],
  finish: [
    'Lay your last card. The first empty hand wins!',
    'さいごの 1 まい。さきに なくしたら かち！',
  ],
  farewell: [
    'Hold back the cards that others wait for, but never run out of passes.',
    'みんながまっているカードはとめておこう。でも、パスのしすぎにちゅうい！',
  ],
} as const;
