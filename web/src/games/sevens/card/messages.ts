/** The game's messages that are shown outside its own page. */
export default {
  title: ['Sevens', '七並べ'],
  blurb: [
    'Lay your cards out from the 7s, hold the others up, and be the first with an empty hand.',
    '7 からカードをならべて、いちばんに上がろう。止めるか、出すか？',
  ],
  'feature.cpus': ['Six CPU characters', '6 人の CPU'],
  'feature.online': ['3 to 6 players, online too', '3〜6 人・オンライン対戦'],
} as const;
