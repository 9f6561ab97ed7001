import type { Problem } from '$generated/types/Problem';
import type { ProblemCode } from '$generated/types/ProblemCode';

const TIMEOUT_MS = 30_000;

/** Why a request came to nothing. */
export class Refusal extends Error {
  constructor(
    readonly code: ProblemCode | 'offline',
    message = '',
  ) {
    super(message);
  }
}

export function codeOf(error: unknown): Refusal['code'] {
  return error instanceof Refusal ? error.code : 'offline';
}

export function apiUrl(path: string): URL {
  return new URL(`api/v1/${path}`, document.baseURI);
}

/** `line` is a method and a path, such as `GET me`. Throws a `Refusal`. */
export async function apiText(line: string, body?: unknown): Promise<string> {
  const [method, path = ''] = line.split(' ');
  let problem: Problem;
  try {
    const response = await fetch(apiUrl(path), {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return await response.text();
    problem = await response.json();
  } catch {
    throw new Refusal('offline');
  }
  throw new Refusal(problem.error, problem.message);
}

export async function api<Answer = null>(line: string, body?: unknown): Promise<Answer> {
  return JSON.parse((await apiText(line, body)) || 'null');
}
