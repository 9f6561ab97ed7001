import type { NotationCause } from '$generated/types/puyo/NotationCause';
import type { Reason } from '$generated/types/puyo/Reason';
import type { SpecialCell } from '$generated/types/puyo/SpecialCell';

export default {
  and: ['-', 'と'],
  'colour.R': ['Red', '赤'],
  'colour.G': ['Green', '緑'],
  'colour.B': ['Blue', '青'],
  'colour.Y': ['Yellow', '黄'],
  'colour.P': ['Purple', '紫'],
  'colour.H': ['Hard puyo', 'かたぷよ'],

  'task.form': ['{name}: build it within {pairs} pairs', '{name}を {pairs} 手以内に組もう'],
  'task.answer': [
    'Cancel {garbage} garbage within {seconds} seconds',
    '{seconds} 秒以内におじゃま {garbage} 個を相殺しよう',
  ],
  'drill.forms.title': ['Forms', '土台'],
  'drill.forms.about': ['From any deal', 'どのツモでも'],
  'drill.tails.title': ['Tails', '連鎖尾'],
  'drill.tails.about': ['Add links', 'うしろにのばす'],
  'drill.buried.title': ['Digging', 'ほり'],
  'drill.buried.about': ['Free the trigger', '発火点を出す'],
  'drill.answer.title': ['Answers', '対応'],
  'drill.answer.about': ['Cancel in time', '間に合わせる'],
  'drill.seconds': ['{option} seconds', '{option} 秒'],

  endless: ['Endless practice', 'とことん'],
  'endless.about': ['On the 65,536 numbered deals.', '65,536 とおりのツモで。'],
  dealTitle: ['Deal {deal}', 'ツモ {deal}'],
  deal: ['Deal', 'ツモ'],
  chooseDeal: ['Choose a deal', 'ツモをえらぶ'],
  dealField: ['Number, or opening pairs', '番号か、はじめのツモ'],
  dealAdvice: [
    'A number from 0 to 65535, or pairs such as AA AB. Equal letters are one colour.',
    '0〜65535 の番号か、AA AB のような並びを入れます。同じ文字は同じ色です。',
  ],
  noDeal: ['No deal has that number, or begins like that.', 'その番号や並びのツモはありません。'],
  findDeal: ['Find', 'さがす'],
  anyDeal: ['At random', 'ランダム'],
  raceEngine: ['Race the engine', 'CPU と同じツモで対戦'],
  potential: ['Potential', '連鎖の見こみ'],
  potentialIs: ['{links}-chain, {points} points', '{links} 連鎖・{points} 点'],
  noPotential: ['No chain yet', 'まだ連鎖はありません'],
  dropGarbage: ['Garbage +6', 'おじゃま +6'],
  'move.upright': [
    '{upper} on {lower} in column {column}',
    '{column} 列目に{lower}、その上に{upper}',
  ],
  'move.flat': ['{pair} across {left}–{right}', '{pair}を {left}・{right} 列目'],
  'move.links': [' ({count}-chain)', '（{count} 連鎖）'],

  rivalField: ['Their field', '相手の盤面'],

  exactly: ['exactly ', 'ちょうど '],
  atLeast: [' or more', '以上'],
  'target.all': ['puyos', 'ぷよ'],
  'target.coloured': ['coloured puyos', '色ぷよ'],
  'target.garbage': ['garbage puyos', 'おじゃまぷよ'],
  'target.R': ['red puyos', '赤ぷよ'],
  'target.G': ['green puyos', '緑ぷよ'],
  'target.B': ['blue puyos', '青ぷよ'],
  'target.Y': ['yellow puyos', '黄ぷよ'],
  'target.P': ['purple puyos', '紫ぷよ'],
  'task.clear': ['Clear all {target}', '{target}をすべて消そう'],
  'task.pop': ['Pop four of a colour', '同じ色を 4 つつなげて消そう'],
  'task.chain': [
    'Make a chain of {exactly}{number}{orMore}',
    '{exactly}{number} 連鎖{orMore}しよう',
  ],
  'task.chainAndClear': [
    'Clear all {target} with a chain of {exactly}{number}{orMore}',
    '{exactly}{number} 連鎖{orMore}で{target}をすべて消そう',
  ],
  'task.coloursAtOnce': [
    'Pop {exactly}{number}{orMore} colours at once',
    '{exactly}{number} 色{orMore}を同時に消そう',
  ],
  'task.puyosAtOnce': [
    'Pop {exactly}{number}{orMore} {target} at once',
    '{target}を {exactly}{number} 個{orMore}同時に消そう',
  ],
  'task.placesAtOnce': [
    'Pop {target} in {exactly}{number}{orMore} places at once',
    '{exactly}{number} か所{orMore}で{target}を同時に消そう',
  ],
  'task.group': [
    'Pop a group of {exactly}{number}{orMore} {target}',
    '{target}を {exactly}{number} 個{orMore}つなげて消そう',
  ],
  'task.coloursInAll': [
    'Pop {exactly}{number}{orMore} colours in all',
    '合わせて {exactly}{number} 色{orMore}を消そう',
  ],
  'task.puyosInAll': [
    'Pop {exactly}{number}{orMore} {target} in all',
    '合わせて {target}を {exactly}{number} 個{orMore}消そう',
  ],

  'lesson.chain.title': ['First chain', 'はじめての連鎖'],
  'lesson.chain.about': ['One pop sets off the next.', '消えると、つぎが消える。'],
  'lesson.chain.1': [
    'Four of a colour pop when they touch. Put the pair on the green rings, and drop it.',
    '同じ色が 4 つつながると消えます。ぷよを右へ動かして緑の輪に合わせ、落としましょう。',
  ],
  'lesson.chain.2': [
    'When the reds pop, the green on top falls and joins the other three. That is a 2-chain.',
    '赤が消えると上の緑が落ちて、となりの 3 つとつながります。これが 2 連鎖です。',
  ],
  'lesson.chain.3': [
    'Your turn. Put a yellow on top of three blues, make three yellows beside them, and then pop the blues.',
    'こんどは自分で。青 3 つの上に黄をのせ、となりに黄を 3 つ並べてから、青を消しましょう。',
  ],
  'lesson.stairs.title': ['Stairs', '階段積み'],
  'lesson.stairs.about': ['Three of a colour, and the next on top.', '3 つ積んで、上につぎの色。'],
  'lesson.stairs.1': [
    'Each column has three of a colour, and on top the colour of the next. Pop the reds, and watch.',
    'どの列も同じ色が 3 つで、上にとなりの色がのっています。赤を消してみましょう。',
  ],
  'lesson.stairs.2': [
    'Now build it from nothing: the columns first, then the tops. Keep the left column free for the last red.',
    'はじめから組んでみましょう。まず柱、つぎに上の 1 個。左はしは最後の赤のために空けておきます。',
  ],
  'lesson.stairs.3': [
    'Finish these stairs yourself. A pair that lies flat can serve two columns at once.',
    '自分で階段を完成させましょう。横に置くと、2 列をいっぺんに進められます。',
  ],
  'lesson.sandwich.title': ['Sandwich', '挟み込み'],
  'lesson.sandwich.about': ['One colour between two of the next.', 'つぎの色で上下をはさむ。'],
  'lesson.sandwich.1': [
    'The reds keep the greens apart. Pop the reds, and the greens meet. The blue only lifts your red up to them.',
    '赤が緑を上下に分けています。赤が消えると緑がつながります。青は赤を持ち上げる台です。',
  ],
  'lesson.sandwich.2': [
    'Build three sandwiches side by side. Each filling is the bread of the one before.',
    '挟み込みを 3 つ並べます。前の列ではさむ色が、つぎの列でははさまれる色になります。',
  ],
  'lesson.sandwich.3': [
    'Finish it yourself: every filling still needs its top.',
    '自分で完成させましょう。どの列も、上からはさむ 1 個が足りません。',
  ],
  'lesson.gtr.title': ['GTR', 'GTR 積み'],
  'lesson.gtr.about': ['The corner that strong players open with.', '上級者がよく使う、すみの形。'],
  'lesson.gtr.1': [
    'An L of reds in the corner, wrapped in greens. It is lit from above, so you can go on building over it.',
    'すみの L 字の赤を、緑が包んでいます。上から発火できるので、この上にも連鎖を伸ばせます。',
  ],
  'lesson.gtr.2': [
    'Build the corner, and then a tail of blues and yellows that the greens set off.',
    'すみの形を組み、緑のあとに消える青と黄をつなげましょう。',
  ],
  'lesson.gtr.3': [
    'The corner is ready. Finish the tail yourself, and light the reds.',
    'すみの形はできています。青と黄を自分でつなげて、赤で発火しましょう。',
  ],

  editor: ['Chain simulator', 'シミュレーター'],
  'editor.about': ['Paint a field, or open a link.', '盤面を描く、リンクをひらく。'],
  mode: ['What a click does', 'クリックしたとき'],
  'mode.draw': ['Paint', '描く'],
  'mode.place': ['Place pairs', 'ツモを置く'],
  placeAdvice: [
    'Pick a column, and click again to drop. With keys: the arrows, Z and X.',
    '列をえらび、もう一度押すと落とします。キーは矢印と Z、X です。',
  ],
  needsPairs: [
    'There are no pairs yet. Add or deal some with the buttons below.',
    'ツモがまだありません。下のボタンで足すか、配ってください。',
  ],
  turnLeft: ['Turn left', '左に回す'],
  turnRight: ['Turn right', '右に回す'],
  drop: ['Drop', '落とす'],
  toStart: ['To the start', 'はじめにもどる'],
  stepBack: ['Step back', 'ひとつもどる'],
  stepOn: ['Step on', 'ひとつすすむ'],
  pairs: ['Pairs', 'ツモ'],
  pairsAdvice: [
    'Click a puyo of a pair to change its colour.',
    'ツモのぷよを押すと色が変わります。',
  ],
  addPair: ['Add a pair', 'ツモを足す'],
  removePair: ['Remove the last pair', '最後のツモを消す'],
  dealPairs: ['Deal ten pairs', 'ツモを 10 組配る'],
  recolour: ['Pair {number}: {colour}. Change it.', '{number} 組目の{colour}を変える'],
  keepScene: ['Start from here', 'ここを初期盤面に'],
  chainTotal: [
    '{links}-chain: {points} points, {garbage} garbage',
    '{links} 連鎖：{points} 点、おじゃま {garbage} 個',
  ],
  link: ['Link', '連鎖'],
  formula: ['Scored as', '計算'],
  points: ['Points', '得点'],
  goal: ['Puzzle goal', '問題の条件'],
  colour: ['Of which puyos', '対象のぷよ'],
  number: ['How many', 'いくつ'],
  orMore: ['Or more', 'それ以上も可'],
  solve: ['Solve it', '解いてもらう'],
  'aim.none': ['No goal', '条件なし'],
  'aim.chain': ['Chain', '連鎖する'],
  'aim.clear': ['Clear all', 'すべて消す'],
  'aim.chainAndClear': ['Chain and clear all', '連鎖してすべて消す'],
  'aim.coloursAtOnce': ['Colours at once', '同時に消す色の数'],
  'aim.puyosAtOnce': ['Puyos at once', '同時に消す個数'],
  'aim.placesAtOnce': ['Places at once', '同時に消す場所の数'],
  'aim.group': ['Size of a group', '連結の数'],
  'aim.coloursInAll': ['Colours in all', '合わせて消す色の数'],
  'aim.puyosInAll': ['Puyos in all', '合わせて消す個数'],
  'fault.floating': [
    'Some puyos float, which cannot happen in a game. They fall before anything else, and your drawing stays as it is.',
    '宙に浮いたぷよがあります。ゲームでは起こらないため、はじめに落として計算します。描いた盤面はそのままです。',
  ],
  'fault.toppedOut': [
    'The cross is covered before move {before}, so a game would be lost there.',
    '{before} 手目の前に × が埋まっています。ゲームならここで負けです。',
  ],
  'fault.outOfReach': [
    'In a game, the pair of move {number} could not get over the wall.',
    '{number} 手目は壁をこえられないため、ゲームでは置けません。',
  ],
  pasteLink: ['Paste a simulator’s link, or a field', 'シミュレーターのリンクか盤面をはりつけ'],
  otherSites: ['For other simulators', 'ほかのシミュレーター用'],
  'partial.puyop': ['This link does not hold the goal.', 'このリンクに問題の条件は入りません。'],
  'partial.ishikawa': [
    'This link cannot hold all of the garbage.',
    'このリンクには入らないおじゃまがあります。',
  ],
  'partial.nexus': ['This link holds only the field.', 'このリンクに入るのは盤面だけです。'],
  'cause.blank': ['There is no field or link here.', '盤面もリンクも見つかりません。'],
  'cause.width': [
    'A row has 6 cells, but one here has {detail}.',
    '1 段は 6 マスですが、{detail} マスの段があります。',
  ],
  'cause.unknownCell': [
    'This is no link, and "{detail}" is no cell of a field.',
    'リンクではないようです。「{detail}」は盤面に使えない文字です。',
  ],
  'cause.pair': [
    'A pair is two of the letters R, G, B, Y and P.',
    'ツモは R、G、B、Y、P のうちの 2 文字です。',
  ],
  'cause.textAfterLink': [
    'A field or a broken-off part of the link follows it. Paste one link, on one line.',
    'リンクのあとに、盤面かリンクの続きがあります。リンクだけを 1 行で貼ってください。',
  ],
  'cause.linkCell': [
    'This link cannot be read: its field has "{detail}", which is no puyo.',
    'リンクの盤面にある「{detail}」は読めない文字です。',
  ],
  'cause.shortLink': [
    'A Puyo Nexus short link is only a key to that site’s database. Use its long form, with ?chain=.',
    'Puyo Nexus の短いリンクには盤面が入っていません。?chain= のある長いリンクを使ってください。',
  ],
  'cause.size': [
    'The link’s field is not 6 × 12 with one hidden row, the only size here.',
    'リンクの盤面が 6 × 12 と見えない 1 段ではありません。',
  ],
} as const;

/** The English of the reasons is in the game's study crate, since the command line prints it too. */
export function reasonInJapanese(reason: Reason): string {
  switch (reason.kind) {
    case 'topsOut':
      return '上まで積み上がって負けてしまいます';
    case 'doomed':
      return 'このあと助かる手がありません';
    case 'letsGarbageFall':
      return `${reason.links} 連鎖で返せるのに、おじゃま ${reason.garbage} 個を受けてしまいます`;
    case 'answersTooSmall':
      return `おじゃま ${reason.garbage} 個に ${reason.sent} 個しか返せません`;
    case 'missesChain':
      return `${reason.links} 連鎖を打つ機会をのがします`;
    case 'missesAllClear':
      return '全消しをのがします';
    case 'firesSmaller':
      return `${reason.better} 連鎖があるのに ${reason.links} 連鎖で終わります`;
    case 'firesEarly':
      return `${reason.links} 連鎖を打つのが早すぎます`;
    case 'cutsChain':
      return reason.to === 0
        ? `${reason.from} 連鎖の発火点を埋めてしまいます`
        : `${reason.from} 連鎖が ${reason.to} 連鎖に縮みます`;
    case 'missesExtension':
      return `${reason.to} 連鎖に伸ばせるのに ${reason.from} 連鎖のままです`;
    case 'popsForNothing':
      return `${reason.puyos} 個をむだに消してしまいます`;
    case 'crowdsTheCross':
      return `3 列目の空きがあと ${reason.free} マスしかありません`;
    case 'buildsTower':
      return `${reason.rows} 段の塔ができて、つなげにくくなります`;
    case 'joinsLess':
      return 'つなげられる色がばらけます';
    case 'awkward':
      return '伸ばしにくい形になります';
  }
}

const SPECIAL_CELLS: Record<SpecialCell, string> = {
  iron: '鉄ぷよ',
  point: '得点ぷよ',
  sun: '太陽ぷよ',
  wall: '壁ブロック',
};

/** The causes for which the page shows the same English as the command line, from the rules. */
type WordedByRules = Extract<
  NotationCause,
  { kind: 'tooManyRows' | 'unknownSite' | 'cutOff' | 'linkMove' | 'goal' | 'specialCell' }
>;

export function causeInJapanese(cause: WordedByRules): string {
  switch (cause.kind) {
    case 'tooManyRows':
      return '盤面は 13 段までです。';
    case 'unknownSite':
      return 'puyop、ishikawapuyo、Puyo Nexus、inosendo、pndsng のリンクではありません。';
    case 'cutOff':
      return `リンクが途中で切れています（${cause.detail}）。`;
    case 'linkMove':
      return `リンクの ${cause.detail} 手目は、ツモでもおじゃまでもありません。`;
    case 'goal':
      return `問題の条件「${cause.detail}」には対応していません。`;
    case 'specialCell':
      return `盤面に${SPECIAL_CELLS[cause.detail]}がありますが、このルールにはありません。`;
  }
}

/** Each kind of reason as a habit, with the lesson that helps. */
export const habits = {
  topsOut: ['Topping out', '窒息してしまう'],
  doomed: ['Leaving no way out', '逃げ道をなくす'],
  letsGarbageFall: ['Letting garbage fall unanswered', 'おじゃまを相殺しない', 'chain'],
  answersTooSmall: ['Answering with too little', '対応の連鎖が小さい', 'stairs'],
  missesChain: ['Missing the moment to fire', '発火のタイミングをのがす', 'chain'],
  missesAllClear: ['Missing an all clear', '全消しをのがす'],
  firesSmaller: ['Firing the smaller chain', '小さいほうの連鎖を打つ', 'stairs'],
  firesEarly: ['Firing too soon', '発火が早すぎる', 'stairs'],
  cutsChain: ['Cutting your own chain', '自分の連鎖をこわす', 'sandwich'],
  missesExtension: ['Not extending your chain', '連鎖をのばさない', 'stairs'],
  popsForNothing: ['Popping puyos for nothing', 'むだに消す', 'chain'],
  crowdsTheCross: ['Crowding the third column', '3 列目を高くする', 'gtr'],
  buildsTower: ['Building towers', '1 列だけ高く積む', 'gtr'],
  joinsLess: ['Scattering colours', '同じ色をつなげない', 'stairs'],
  awkward: ['Shapes that are hard to extend', 'のばしにくい形にする', 'gtr'],
} as const satisfies Record<Reason['kind'], unknown>;
