export default {
  hello: ['Hello, {name}!', '{name}さん、こんにちは！'],
  chooseToy: ['Choose your name and toy', 'なまえとおもちゃをえらぶ'],
  continue: ['Continue', 'つづきから'],
  dailies: ['Today’s puzzles', 'きょうのパズル'],
  streak: ['{days} {days|day|days} in a row', '{days} 日れんぞく'],
  solved: ['Solved', 'クリア'],
  nextIn: ['New ones in {hours} h', 'つぎは {hours} じかんご'],
  'event.waiting': ['Open to join', 'うけつけ中'],
  'event.running': ['In play', 'かいさい中'],
} as const;
