import { createSubscriber } from 'svelte/reactivity';
import { today } from './days';

/** A timer set for midnight would be late after the device has slept. */
const CHECK_MS = 10_000;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, CHECK_MS);
  return () => clearInterval(timer);
});

/** Returns today's number, and updates what shows it at midnight. */
export function liveToday(): number {
  subscribe();
  return today();
}
