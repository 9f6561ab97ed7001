import type { Problem } from '$generated/types/Problem';
import type { ProblemCode } from '$generated/types/ProblemCode';

const TIMEOUT_MS = 30_000;

/** A failed API request. */
export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | 'offline',
    message = '',
  ) {
    super(message);
  }
}

/** It fires an event named after the code of each refusal. */
export const refusals = new EventTarget();

export function codeOf(error: unknown): ApiError['code'] {
  return error instanceof ApiError ? error.code : 'offline';
}

export function apiUrl(path: string): URL {
  return new URL(`api/v1/${path}`, document.baseURI);
}

interface Options {
  /** The request is refused unless this user is logged in. */
  user?: number;
  timeoutMs?: number;
  /** A refusal fires no event, so that a request in the background cannot end a running game. */
  isSilent?: boolean;
}

/**
 * `request` is a method and a path, such as `GET me`. Throws an `ApiError` if the request fails.
 */
export async function apiText(
  request: string,
  body?: unknown,
  { user, timeoutMs = TIMEOUT_MS, isSilent = false }: Options = {},
): Promise<string> {
  const [method, path = ''] = request.split(' ');
  let problem: Problem;
  try {
    const response = await fetch(apiUrl(path), {
      method,
      headers: { 'content-type': 'application/json', ...(user && { 'asobiba-user': `${user}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return await response.text();
    problem = await response.json();
  } catch {
    throw new ApiError('offline');
  }
  if (!isSilent) refusals.dispatchEvent(new Event(problem.error));
  throw new ApiError(problem.error, problem.message);
}

export async function api<Answer = null>(
  request: string,
  body?: unknown,
  options?: Options,
): Promise<Answer> {
  return JSON.parse((await apiText(request, body, options)) || 'null');
}
