export const short = (value: number) => String(Math.round(value * 10) / 10);
export const percent = (value: number) => `${value.toFixed(1)}%`;

/** How the figures of a real-time round are written, by the names that the rules give them. */
export const FIGURES = {
  piecesPerSecond: { format: (value: number) => value.toFixed(2) },
  bestChain: { format: short },
  attackPerMinute: { format: (value: number) => value.toFixed(1) },
  finessePercent: { format: percent },
};
