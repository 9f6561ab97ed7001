import { prefersReducedMotion } from 'svelte/motion';

export interface Point {
  x: number;
  y: number;
}

/** Animates an attack as a spark that flies in an arc, across the window or a contained `parent`. */
export function animateAttack(
  from: Point,
  to: Point,
  size: number,
  colour: string,
  parent = document.body,
): void {
  if (prefersReducedMotion.current) return;
  const spark = parent.appendChild(document.createElement('div'));
  Object.assign(spark.style, {
    position: 'fixed',
    inset: `${-size / 2}px auto auto ${-size / 2}px`,
    width: `${size}px`,
    height: `${size}px`,
    background: `radial-gradient(closest-side, var(--white) 35%, ${colour} 60%, transparent)`,
    pointerEvents: 'none',
  });
  const path = [0, 0.2, 0.4, 0.6, 0.8, 1].map((part) => ({
    translate: `${from.x + (to.x - from.x) * part ** 2}px ${from.y + (to.y - from.y) * part * (2 - part)}px`,
    scale: 0.7 + Math.sin(part * Math.PI) * 0.6,
  }));
  spark.animate(path, 380).onfinish = () => spark.remove();
}
