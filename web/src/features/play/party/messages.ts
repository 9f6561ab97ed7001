/** The words of rounds with many seats. None is shown on a game's own page. */
export default {
  team: ['Team', 'チーム'],
  noTeam: ['No team', 'チームなし'],
  'team.0': ['Red team', '赤チーム'],
  'team.1': ['Blue team', '青チーム'],
  'team.2': ['Green team', '緑チーム'],
  'team.3': ['Purple team', '紫チーム'],
  'team.other': ['Team {letter}', 'チーム {letter}'],

  handicap: ['Handicap', 'ハンデ'],
  'handicap.speed': ['Falling speed', '落ちる速さ'],
  'handicap.attack': ['Attack', '攻撃力'],
  'handicap.colours': ['Colours', '色の数'],
  'handicap.garbage': ['Starting garbage', 'はじめのおじゃま'],
  usual: ['Usual', 'ふつう'],
  none: ['None', 'なし'],
  rows: ['{rows} {rows|row|rows}', '{rows} 段'],
  'tag.speed': ['Speed +{speed}', '速さ +{speed}'],
  'tag.attack': ['Attack {attack}%', '攻撃 {attack}%'],
  'tag.colours': ['{colours} colours', '{colours} 色'],
  'tag.garbage': ['Garbage +{garbage}', 'おじゃま +{garbage}'],
} as const;
