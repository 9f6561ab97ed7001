export default {
  drag: ['Drag the piece into the gap.', 'ピースを うごかして、すきまに いれよう。'],
  turn: [
    'This one must be turned. Pick it, and use the turn buttons.',
    'ピースを えらんで、まわす ボタンで まわそう。',
  ],
  flip: [
    'Two to go. One of them has to be flipped over.',
    'あと 2 つ。ひとつは うらがえすと はまるよ。',
  ],
  farewell: [
    'Fill each box with all its pieces. If you are stuck, the bulb gives a hint.',
    'ぜんぶのピースではこをうめよう。こまったらヒントのボタンがあります。',
  ],
} as const;
