export default {
  left: ['Move left', '左へ'],
  right: ['Move right', '右へ'],
  down: ['Drop', '落とす'],
  turnLeft: ['Turn left', '左回転'],
  turnRight: ['Turn right', '右回転'],

  ruleSet: ['Rule set', 'ルールの種類'],
  tsu: ['Tsu', '通'],
  classic: ['Classic', 'クラシック'],
  'tsu.about': [
    'The usual rules: wall kicks, an all-clear bonus, and stronger attacks after 96 seconds.',
    'おなじみのルール。壁けり、全消しボーナス、96 秒からのマージンタイムがあります。',
  ],
  'classic.about': [
    'Simpler: Drop goes all the way, nothing kicks, and garbage waits one more pair.',
    'シンプルなルール。一気に落下し、壁けりはなし。おじゃまぷよは 1 手待ってから降ります。',
  ],
  colours: ['Colours', '色の数'],
  rulesInShort: ['{rules}, {colours} colours', '{rules}ルール・{colours} 色'],
  pairsLeft: ['Pairs left: {count}', 'のこり {count} 手'],
  guide: ['Show where a pair will land', '落下位置のガイドを表示'],
  largeMarks: ['Large symbols in place of faces', 'かおのかわりに大きなマークをつける'],
  practiceGravity: ['Pairs fall by themselves in practice', 'れんしゅうでも自然に落下する'],

  field: ['{name}’s field', '{name}のフィールド'],
  tray: ['Garbage waiting: {count}', '予告おじゃまぷよ：{count} 個'],
  chain: ['{count}-chain!', '{count} 連鎖！'],
  offset: ['Offset', '相殺'],
  allClear: ['All clear!', '全消し！'],
  marginTime: ['Stronger attacks!', '攻撃力アップ！'],

  bestChain: ['Best chain', '最大連鎖'],
  pairs: ['Pairs', '手数'],
  popped: ['Puyos popped', '消したぷよ'],
  garbage: ['Total attack', '送ったおじゃま'],
  allClears: ['All clears', '全消し'],

  'help.pop': ['Join four', '4 つつなげる'],
  'help.pop.text': [
    'Move and turn the falling pair. Four or more of a colour pop when they touch.',
    '落ちてくるぷよを動かして回そう。同じ色がたて・よこに 4 つつながると消えます。',
  ],
  'help.chain': ['Make a chain', '連鎖をねらう'],
  'help.chain.text': [
    'What falls after a pop can pop too. Each link of a chain hits much harder.',
    '消えたあとに落ちたぷよがまた消えると連鎖。長いほど強い攻撃になります。',
  ],
  'help.garbage': ['Clear garbage', 'おじゃまを消す'],
  'help.garbage.text': [
    'Attacks wait above your field, then fall. Chain first to cancel them, or pop beside them.',
    '相手の攻撃は、上にたまってから降ってきます。連鎖で打ち消すか、となりのぷよを消していっしょに消そう。',
  ],
  'help.lose': ['Keep the cross clear', 'バツをふさがない'],
  'help.lose.text': [
    'When the cell with the cross is filled, you are out.',
    'バツ印のマスがうまると負けです。',
  ],
  'help.tray': ['What the symbols above a field are worth', '予告おじゃまぷよの個数'],
  'help.tips': [
    'Under Tsu rules, emptying the field adds 30 to your next attack, and turning twice between two walls flips the pair.',
    '通ルールでは、全消しすると、つぎの攻撃でおじゃまぷよが 30 個ふえます。左右がふさがっていても、2 回まわすと上下が入れかわります。',
  ],
} as const;
