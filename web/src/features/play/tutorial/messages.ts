export default {
  title: ['Lesson', 'レッスン'],
  you: ['You', 'あなた'],
  skip: ['Skip', 'スキップ'],
  step: ['Step {step} of {steps}', 'ステップ {step} / {steps}'],
  done: ['Well done!', 'できた！'],
  missed: ['Almost! Try again.', 'おしい！ もういちど。'],
  ready: ['You are ready!', 'じゅんびオッケー！'],
} as const;
