export default {
  move: [
    'Move the piece over the gap, and drop it. Full lines vanish.',
    'すきまに おとそう。そろった ラインは きえるよ。',
  ],
  turn: [
    'Turn the piece twice so that it fits, and drop it.',
    '2 かい まわして、ぴったり はめよう。',
  ],
  hold: [
    'This one won’t fit. Hold it, then stand the long one in the gap.',
    'これは ホールド。ながいのを たてて いれよう。',
  ],
  quad: ['Four lines at once: the best clear!', 'いちどに 4 ライン！ さいこう！'],
  farewell: [
    'You are out when the stack reaches the top. Keep it low and flat.',
    '上までつみあがるとおしまいです。ひくく、たいらにつもう。',
  ],
} as const;
