/** The game's messages that are shown outside its own page. */
export default {
  title: ['Sevens', '七並べ'],
  blurb: [
    'Lay cards out from the 7s, and empty your hand first.',
    '7 からならべて、いちばんに上がろう。',
  ],
} as const;
