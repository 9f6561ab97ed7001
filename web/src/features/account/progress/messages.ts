import figures from '../../records/figures/messages';

export default {
  ...figures,
  period: ['Period', '期間'],
  'period.30': ['30 days', '30 日'],
  'period.365': ['A year', '1 年'],
  'period.0': ['All time', 'すべて'],
  mode: ['Mode', 'モード'],
  anyMode: ['All modes', 'すべてのモード'],
  sprintMillis: ['40 lines time', '40 ラインのタイム'],
  rank: ['Rank', '順位'],
  solveMillis: ['Time without help', 'ヒントなしのタイム'],
  accuracy: ['Review accuracy', 'レビューの正確さ'],
  recent: ['Mean of the last {count}', '最近 {count} 回の平均'],
  latest: ['Latest', '最新'],
  best: ['Best {value}', 'ベスト {value}'],
  rounds: ['{count} {count|round|rounds}', '{count} 回'],
  none: ['No rounds in this period.', 'この期間の記録はありません。'],
  empty: [
    'Play a few rounds of any game, and your progress is drawn here. Practice does not count.',
    'どのゲームでも何回か遊ぶと、上達のようすがここにグラフで出ます。れんしゅうは数えません。',
  ],
  stale: [
    'The server cannot be reached, so rounds from other devices may be missing.',
    'サーバーにつながらないため、ほかの端末の記録がふくまれていないことがあります。',
  ],
  habit: ['Your commonest mistake', 'いちばん多いミス'],
  habitCount: [
    '{game}: {count} {count|time|times} in {reviews} reviewed {reviews|game|games}',
    '{game}：レビューした {reviews} ゲームで {count} 回',
  ],
  noHabit: [
    'Review a game of yours, and your commonest mistake is named here.',
    '自分のゲームをレビューすると、いちばん多いミスがここに出ます。',
  ],
  pickAGame: ['Pick a game to review', 'レビューするゲームを選ぶ'],
  retry: ['Practise {count} of them', '{count} 問をれんしゅう'],
  lesson: ['Lesson: {title}', 'レッスン：{title}'],
  puzzles: ['Practise with puzzles', '問題でれんしゅう'],
  play: ['Practise against the CPU', 'CPU と対戦してれんしゅう'],
} as const;
