import type { Reason } from '$generated/types/stacker/Reason';

export default {
  'move.north': ['{piece} flat in column {column}', '{piece} を {column} 列目'],
  'move.east': ['{piece} turned right in column {column}', '{piece} を右向きで {column} 列目'],
  'move.south': ['{piece} upside down in column {column}', '{piece} を下向きで {column} 列目'],
  'move.west': ['{piece} turned left in column {column}', '{piece} を左向きで {column} 列目'],
  'move.hold': ['Hold, then ', 'ホールドして '],
  'move.lines': [' ({count} {count|line|lines})', '（{count} ライン）'],

  'task.perfectClear': ['Clear the whole board', 'パーフェクトクリアをしよう'],
  'task.lines1': ['Clear a line', 'ラインを消そう'],
  'task.lines2': ['Clear two lines at once', '2 ラインを同時に消そう'],
  'task.lines3': ['Clear three lines at once', '3 ラインを同時に消そう'],
  'task.lines4': ['Clear four lines at once', '4 ラインを同時に消そう'],
  'task.spin1': ['Clear a line with a T-spin', 'T スピンでラインを消そう'],
  'task.spin2': ['Make a T-spin double', 'T スピンダブルを決めよう'],
  'task.spin3': ['Make a T-spin triple', 'T スピントリプルを決めよう'],

  'task.combo': ['Clear a line with every piece', 'すべてのミノでラインを消そう'],
  'task.finesse': ['Place it with the fewest keys', 'いちばん少ないキーで置こう'],
  'task.follow': ['Place each piece as the fumen does', 'テト譜のとおりに置こう'],
  'task.build': ['Build the setup', '形を組もう'],
  'task.buildAndSpin': ['Build the setup, and spin the T', '形を組んで、T スピンを決めよう'],
  'task.survive': ['Dig out {rows} rising rows', 'せり上がる {rows} 段をほろう'],

  'drill.finesse.title': ['Finesse', '最適化'],
  'drill.finesse.about': ['Fewest keys', '最少のキーで'],
  'drill.openers.title': ['Openers', '開幕\u200bテンプレ'],
  'drill.openers.about': ['Ten, by bag', 'ツモに合わせて'],
  'drill.perfect.title': ['Perfect clears', 'パフェ'],
  'drill.perfect.about': ['The second bag', '2 巡目をとく'],
  'drill.fourWide.title': ['Four-wide', '4 列コンボ'],
  'drill.fourWide.about': ['Keep the combo', 'とぎれずに消す'],
  'drill.fourWide.option': ['{option} clears', '{option} 回つづける'],
  'drill.survival.title': ['Digging', 'ほり'],
  'drill.survival.about': ['Garbage rises', 'せり上がる'],
  'drill.survival.option': ['{option} rows a minute', '毎分 {option} 段'],
  'drill.fumen.title': ['Your fumen', '自分のテト譜'],
  drillIt: ['Drill this fumen', 'このテト譜をドリルに'],
  rightKeys: ['Right keys: {keys}', '正しい操作：{keys}'],
  'toWall.left': ['Hold left to the wall', '左のかべまで長押し'],
  'toWall.right': ['Hold right to the wall', '右のかべまで長押し'],
  faultAt: ['Piece {number}: {presses} presses', '{number} 手目：{presses} 回押しました'],

  'lesson.lines.title': ['First lines', 'はじめてのライン消し'],
  'lesson.lines.about': ['Move, turn, hold and drop.', '動かす、回す、ホールド、落とす。'],
  'lesson.lines.1': [
    'A row with no gap is cleared. Move the piece right, over the green marks, and hard-drop it.',
    '横 1 列がすき間なく埋まると消えます。ミノを右へ動かして緑のしるしに合わせ、ハードドロップで落としましょう。',
  ],
  'lesson.lines.2': [
    'Turn the T twice, so that it points down. Its shadow shows where it will land.',
    'T を 2 回まわして、下向きにしましょう。落ちる場所は、影でわかります。',
  ],
  'lesson.lines.3': [
    'The I comes too soon, so hold it. Drop the O, press hold again to get the I back, and stand it in the gap.',
    'I はまだ早いので、ホールドでとっておきます。O を置いたら、もう一度ホールドで I を出し、たてにして入れましょう。',
  ],
  'lesson.lines.4': [
    'Your turn. The two pieces fit the hole together.',
    'こんどは自分で。2 つのミノを組み合わせると、穴にぴったり入ります。',
  ],
  'lesson.spin.title': ['T-spin double', 'T スピン ダブル'],
  'lesson.spin.about': ['Twice the attack, for half the lines.', '2 ラインで 4 ライン分の攻撃。'],
  'lesson.spin.1': [
    'The T cannot drop in flat. Turn it right, soft-drop it down the gap, turn it right again, and then hard-drop.',
    'T はそのままでは入りません。右に回してすき間をソフトドロップで下ろし、もう一度右に回してから固定します。',
  ],
  'lesson.spin.2': [
    'A spin needs a roof over one corner of the slot. Lay the I there, and spin the T as before.',
    'スピンには、穴の片がわに屋根がいります。I で屋根をつくり、さっきと同じように T を回しましょう。',
  ],
  'lesson.spin.3': [
    'From an empty board: fill two rows around the T’s shape, add the roof, and spin.',
    '空の盤面から。T の形を残して 2 段を埋め、屋根をかけて、回します。',
  ],
  'lesson.spin.4': [
    'Your turn. Make a roof with the first piece, and spin the T under it.',
    'こんどは自分で。最初のミノで屋根をつくり、その下に T を回し入れましょう。',
  ],

  editor: ['Board editor', '盤面エディター'],
  'editor.about': ['Fumen, and perfect clears.', 'テト譜とパフェさがし。'],
  'fault.fullRow': [
    'A row is full, which cannot happen in a game. It is cleared before anything else, and your drawing stays as it is.',
    'そろった段があります。ゲームでは起こらないため、はじめに消して計算します。描いた盤面はそのままです。',
  ],
  'fault.blockedSpawn': [
    'The place where pieces appear is blocked, so a game could be lost at once.',
    'ミノの出る場所がふさがっています。ゲームならすぐ負けになることがあります。',
  ],
  'fault.pieceOverlaps': [
    'This page’s piece overlaps the board.',
    'このページのミノが盤面と重なっています。',
  ],
  queue: ['Queue', 'ミノの順番'],
  queueAdvice: ['Type pieces, such as TIOSZ', 'TIOSZ のように入力'],
  enqueue: ['Add {piece} to the queue', '{piece} を足す'],
  comment: ['Comment', 'コメント'],
  addPage: ['Add a page', 'ページを足す'],
  removePage: ['Remove this page', 'このページを消す'],
  removePiece: ['Remove this page’s piece', 'このページのミノを消す'],
  findClear: ['Find a perfect clear', 'パーフェクトクリアをさがす'],
  bag: ['Left in the bag, if any', 'この巡ののこり（あれば）'],
  badBag: [
    'The bag holds only the letters I, O, T, S, Z, J and L.',
    '使える文字は I、O、T、S、Z、J、L だけです。',
  ],
  findChance: ['Clear chance', 'パフェ率'],
  chance: [
    '{percent}%: {solved} of the {orders} orders of the next {unseen} unseen {unseen|piece|pieces} allow a perfect clear.',
    '{percent}%：まだ見えない {unseen} 個の順番 {orders} とおりのうち、{solved} とおりでパーフェクトクリアできます。',
  ],
  chanceCertain: [
    'The pieces in sight make a perfect clear.',
    '見えているミノだけでパーフェクトクリアできます。',
  ],
  chanceTooFar: [
    'This cannot be counted: the board has an odd number of cells, or needs more than seven unseen pieces.',
    '数えられません。マスの数が奇数か、まだ見えないミノが 8 個以上いります。',
  ],
  needsQueue: ['Put some pieces in the queue first.', '先にミノの順番を入れてください。'],
  noPerfectClear: [
    'There is no perfect clear with these pieces: every way was tried, with the hold.',
    'このミノではパーフェクトクリアできません。ホールドもふくめ、すべて調べました。',
  ],
} as const;

/** The English of the reasons is in the game's study crate, since the command line prints it too. */
export function reasonInJapanese(reason: Reason): string {
  switch (reason.kind) {
    case 'topsOut':
      return '上まで積み上がって負けてしまいます';
    case 'doomed':
      return 'このあと助かる手がありません';
    case 'missesPerfectClear':
      return 'パーフェクトクリアをのがします';
    case 'missesSpin':
      return `${reason.lines} ラインの T スピンをのがします`;
    case 'missesQuad':
      return '4 ライン消しをのがします';
    case 'coversSlot':
      return 'T スピンの穴をふさぎます';
    case 'makesHoles':
      return `下にすき間が ${reason.holes} マスできてしまいます`;
    case 'takesGarbage':
      return `相殺できるおじゃま ${reason.lines} ラインを受けてしまいます`;
    case 'blocksWell':
      return '空けておいた列をふさぎます';
    case 'breaksBackToBack':
      return 'バックトゥバックが切れます';
    case 'missesSlot':
      return 'T スピンの形をつくる機会をのがします';
    case 'wastesT':
      return 'T をスピンせずに使ってしまいます';
    case 'missesLines':
      return `消せる ${reason.lines} ラインを残します`;
    case 'stacksHigher':
      return `${reason.rows} 段高く積んでしまいます`;
    case 'roughens':
      return 'つぎのミノの置き場がなくなります';
    case 'sendsLess':
      return `見えているミノでの攻撃が ${reason.lines} ライン減ります`;
  }
}

/** Each kind of reason as a habit, with the lesson that helps. */
export const habits = {
  topsOut: ['Topping out', '積みあがってしまう'],
  doomed: ['Leaving no way out', '逃げ道をなくす'],
  missesPerfectClear: ['Missing a perfect clear', 'パーフェクトクリアをのがす'],
  missesSpin: ['Missing a T-spin', 'T スピンをのがす', 'spin'],
  missesQuad: ['Missing four lines', '4 ライン消しをのがす', 'lines'],
  coversSlot: ['Covering the T-slot', 'T スピンの穴をふさぐ', 'spin'],
  makesHoles: ['Burying empty cells', 'すきまをうめてしまう', 'lines'],
  takesGarbage: ['Not cancelling garbage', 'おじゃまを相殺しない'],
  blocksWell: ['Blocking the well', '消すための列をふさぐ', 'lines'],
  breaksBackToBack: ['Breaking back-to-back', 'Back-to-Back を切らす', 'spin'],
  missesSlot: ['Not building T-slots', 'T スピンの形をつくらない', 'spin'],
  wastesT: ['Spending the T without a spin', 'T をむだに使う', 'spin'],
  missesLines: ['Leaving lines uncleared', '消せるラインを消さない', 'lines'],
  stacksHigher: ['Stacking too high', '高く積みすぎる', 'lines'],
  roughens: ['Leaving a rough surface', '地形をでこぼこにする', 'lines'],
  sendsLess: ['Sending less than you could', '攻撃が少ない', 'spin'],
} as const satisfies Record<Reason['kind'], unknown>;
