import { api } from './api';

const POLL_MS = 4000;

/** Counts this page's actions. Every list is read again after one. */
let actions = $state(0);

/** Makes a request that changes something. */
export async function act<Answer = null>(request: string, body?: unknown): Promise<Answer> {
  try {
    return await api<Answer>(request, body);
  } finally {
    actions++;
  }
}

/** The answer to a `GET`, kept up to date for as long as the component that made it is shown. */
export class Polled<Answer> {
  value: Answer | undefined = $state.raw();
  /** Why the latest request failed. The value is then the one from before. */
  failure: unknown = $state.raw();

  constructor(path: () => string, { everyMs = POLL_MS, isSilent = false } = {}) {
    $effect(() => {
      void actions;
      const request = `GET ${path()}`;
      let isCurrent = true;
      const read = async () => {
        try {
          const value = await api<Answer>(request, undefined, { isSilent });
          if (isCurrent) [this.value, this.failure] = [value, undefined];
        } catch (error) {
          if (isCurrent) this.failure = error;
        }
      };
      void read();
      const readIfSeen = () => document.hidden || read();
      const timer = setInterval(readIfSeen, everyMs);
      addEventListener('visibilitychange', readIfSeen);
      return () => {
        isCurrent = false;
        clearInterval(timer);
        removeEventListener('visibilitychange', readIfSeen);
      };
    });
  }
}
