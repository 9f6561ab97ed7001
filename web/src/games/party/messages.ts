export default {
  seat: ['Seat {number}', '{number} 番の席'],
  addPerson: ['Add a friend', 'ともだちをふやす'],
  addCpu: ['Add a CPU', 'CPU をふやす'],
  remove: ['Remove seat {number}', '{number} 番の席をなくす'],
  personName: ['Name', 'なまえ'],
  player: ['Player {number}', 'プレイヤー {number}'],
  cpu: ['Lv {level} {name}', 'レベル{level} {name}'],
  keys: ['Keys or touch', 'キー・タッチ'],
  pad: ['Gamepad {number}', 'パッド {number}'],
  padsMissing: [
    'Connect {count} {count|gamepad|gamepads}, and press a button on each.',
    'パッドを {count} 台つないで、それぞれのボタンを押してください。',
  ],
  halves: [
    'Two people share the keyboard, with the keys of “Two players”.',
    'キーボードはふたりで使います。キーは「ふたりで対戦」と同じです。',
  ],
  oneTeam: [
    'Everyone is in one team, so there is no one to play against.',
    '全員が同じチームなので、対戦する相手がいません。',
  ],
  online: [
    'To play with friends elsewhere, open a private room from a game’s menu.',
    'はなれたともだちと遊ぶときは、ゲームのメニューの「ともだちと対戦」からどうぞ。',
  ],
  done: ['Done', 'できた'],

  fastForward: ['Fast forward', '早送り'],
  wholeMatch: ['Whole match', '試合のまとめ'],
  changeSeats: ['Change the seats', '席をかえる'],
  place: ['Place', '順位'],
  who: ['Player', 'プレイヤー'],
  wins: ['Wins', '勝利'],
  points: ['Points', 'ポイント'],

  'help.goal': [
    'Outlast everyone else, alone or as a team. Each seat plays by its own game’s rules, and garbage crosses between the games.',
    'ひとりで、またはチームで、最後まで生きのこれば勝ちです。ルールはそれぞれのゲームのまま、おじゃまはゲームをこえてとどきます。',
  ],
  'help.tap': [
    'Tap a field to aim at it. The yellow button changes how your target is chosen:',
    '盤面をタップすると、その相手をねらいます。黄色いボタンでねらい方がかわります。',
  ],
  'help.auto': [
    'A Puyo chain hits every rival in a round of up to four. Otherwise, as Random.',
    '4 人までなら、ぷよの連鎖は相手全員にとどきます。それ以外はランダムです。',
  ],
  'help.random': ['Any rival.', '相手のだれか。'],
  'help.payback': ['Whoever attacked you last.', '最後に攻撃してきた相手。'],
  'help.weakest': ['The rival who is nearest to losing.', 'いちばんピンチの相手。'],
  'help.marks': [
    'Under each small field is the number of its target, in red if that is you. A star counts knock-outs.',
    '小さな盤面の下の数字は、ねらっている相手です。赤ならあなたがねらわれています。星はたおした人数です。',
  ],
} as const;
