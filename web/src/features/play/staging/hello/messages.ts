/** What each rival says as it enters, by level. */
export default {
  'hello.1': ['Ring ring! Will you play with me?', 'ちりんちりん！ いっしょにあそぼ！'],
  'hello.2': ['No hurry. Let’s just roll along.', 'あわてない、あわてない。ころころいきましょ。'],
  'hello.3': ['Think you can keep up with my spin?', 'おいらのスピードについてこれるかい？'],
  'hello.4': ['…Pleased to meet you.', '……よろしく、ね。'],
  'hello.5': ['A thousand catches a day. Watch this!', 'まいにちれんしゅうしたわざ、みせてやる！'],
  'hello.6': ['I can see your every move from up here.', 'そらのうえから、ぜんぶみえているよ。'],
  'hello.7': ['Knock me down. I only get back up.', 'なんどたおれても、おきあがるぞ！'],
  'hello.8': [
    'Come in, come in. Luck lives here, and it’s mine.',
    'いらっしゃいニャ。ツキはぜんぶ、いただくニャ。',
  ],
  'hello.9': ['Which of my moves is the real one?', 'どれがほんものか、わかるかな？'],
  'hello.10': [
    'Spring fully wound. No toy has ever passed me.',
    'ゼンマイ、ぜんかい。ココカラサキハ、トオサナイ。',
  ],
} as const;
