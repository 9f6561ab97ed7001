import { prefersReducedMotion } from 'svelte/motion';

/** Lengths are in cells, and speeds in cells per second. */
interface Particle {
  x: number;
  y: number;
  dx: number;
  dy: number;
  radius: number;
  colour: string;
  born: number;
  seconds: number;
}

const GRAVITY = 22;

/** Droplets that fly, fall and shrink. They are only decoration, so they run on the wall clock. */
export class Particles {
  #all: Particle[] = [];

  burst(x: number, y: number, colour: string, count: number, speed: number): void {
    if (prefersReducedMotion.current) return;
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const pace = speed * (0.5 + Math.random() * 0.7);
      const [dx, dy] = [Math.cos(angle) * pace, Math.sin(angle) * pace - speed * 0.7];
      const radius = 0.1 + Math.random() * 0.13;
      const seconds = speed * (0.08 + Math.random() * 0.05);
      this.#all.push({ x, y, dx, dy, radius, colour, seconds, born: performance.now() });
    }
  }

  paint(context: CanvasRenderingContext2D, cell: number, now: number): void {
    this.#all = this.#all.filter(({ born, seconds }) => now - born < seconds * 1000);
    for (const { x, y, dx, dy, radius, colour, born, seconds } of this.#all) {
      const age = Math.max(0, now - born) / 1000;
      const fallen = dy * age + (GRAVITY * age * age) / 2;
      context.fillStyle = colour;
      context.beginPath();
      context.arc(
        (x + dx * age) * cell,
        (y + fallen) * cell,
        radius * cell * (1 - (age / seconds) ** 2),
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
}
