import {
  Counter,
  daily,
  deadEnds,
  findHint,
  initSync,
} from '$generated/wasm/asobiba_wasm_pentomino';
import type { Reply, Request } from './solver';

/** A count reports its progress, and checks for a newer request, this often. */
const SLICE_MS = 25;

let latest = 0;

async function count(id: number, counter: Counter) {
  for (let hasMore = true; id === latest; await new Promise((resolve) => setTimeout(resolve))) {
    for (const end = performance.now() + SLICE_MS; hasMore && performance.now() < end;)
      hasMore = counter.advance();
    const answer = hasMore
      ? { progress: JSON.parse(counter.progress()) }
      : { count: JSON.parse(counter.finish()) };
    postMessage({ id, ...answer } satisfies Reply);
    if (!hasMore) break;
  }
  counter.free();
}

onmessage = ({ data: { id, module, question } }: MessageEvent<Request>) => {
  initSync({ module });
  // The browser compiles each function on its first call, so this warms up the search for hints.
  if (latest === 0 && !question) findHint(daily(0), '[]');
  latest = id;
  if (!question) return;
  if (question.kind === 'review')
    return postMessage({ id, deadEnds: JSON.parse(deadEnds(question.record)) } satisfies Reply);
  const placed = JSON.stringify(question.placed);
  if (question.kind === 'count') void count(id, new Counter(question.link, placed));
  else postMessage({ id, advice: JSON.parse(findHint(question.link, placed)) } satisfies Reply);
};
