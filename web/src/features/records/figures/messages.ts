/** The names of the figures that both matches and Progress show. */
export default {
  piecesPerSecond: ['Pieces a second', '1 秒あたりのミノ数'],
  attackPerMinute: ['Attack a minute', '1 分あたりの火力'],
  finessePercent: ['Finesse', '最適化率'],
  bestChain: ['Best chain', '最大連鎖'],
} as const;
