import { me } from './me.svelte';

/**
 * Returns the absolute link to a page, for another device. It has the invitation of an invite-only
 * site, and the server's address on its network if this page is open at localhost. It is reactive.
 */
export function shareUrl(path: string): string {
  const url = new URL(path, me.networkUrl ?? document.baseURI);
  if (me.site.invitation) url.search += `${url.search && '&'}invite=${me.site.invitation}`;
  return url.href;
}

/** Returns whether this page is open at localhost, and the server listens nowhere else. */
export function isUnreachable(): boolean {
  return me.networkUrl === null && /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}
