/**
 * The backdrops' colours, for the light and the dark theme. Text is drawn straight on them, so each
 * keeps a contrast of 4.5:1 with `--ink-soft`.
 */
export const PAINTS = {
  white: ['#ffffff', '#39437a'],
  cream: ['#fff7e6', '#191c40'],
  glow: ['#fff4ae', '#684310'],
  gold: ['#ffdb6e', '#59390e'],
  orange: ['#ffd7a6', '#6e3a1a'],
  peach: ['#ffead6', '#381d45'],
  red: ['#ffd4c9', '#822434'],
  rose: ['#ffd3e3', '#702e60'],
  pink: ['#ffe7ef', '#4a2554'],
  wood: ['#f1dab4', '#48322f'],
  straw: ['#faedcb', '#2b2539'],
  leaf: ['#b4eca6', '#16503f'],
  grass: ['#daf6be', '#133638'],
  mint: ['#e8fae6', '#11263a'],
  teal: ['#a9eceb', '#104d5a'],
  blue: ['#c3e1ff', '#23448a'],
  azure: ['#c6e3ff', '#101a45'],
  sky: ['#dbf0ff', '#0d1231'],
  mist: ['#eff8ff', '#1b2552'],
  slate: ['#d7ddf1', '#2a3466'],
  violet: ['#e5d7ff', '#45348a'],
  lilac: ['#f2eaff', '#231d50'],
  shade: ['#e1dbe8', '#090c22'],
} as const;

export type Paint = keyof typeof PAINTS;

export function colourOf(paint: Paint): string {
  return `light-dark(${PAINTS[paint].join()})`;
}
