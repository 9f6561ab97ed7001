export default {
  'rules.set': ['Rule set', 'ルール'],
  'rules.guideline': ['Guideline', 'ガイドライン'],
  'rules.leagueAbout': [
    'Every piece spins, combos multiply, and back-to-backs charge a surge. It uses SRS+.',
    'どのミノでもスピンでき、コンボで攻撃が倍増し、バックトゥバックでサージがたまります。回転は SRS+ です。',
  ],
  'rules.more': [
    'Garbage, gravity, frame delays and presets',
    'おじゃま・落下・待ち時間・プリセット',
  ],
  'rules.level': ['level', 'レベル'],
  'rules.name': ['Name these rules', 'このルールの名前'],
  'rules.save': ['Save preset', 'プリセットに保存'],
  'rules.replace': ['Replace preset', 'プリセットを上書き'],
  'rules.remove': ['Remove {name}', '{name} を消す'],
} as const;
