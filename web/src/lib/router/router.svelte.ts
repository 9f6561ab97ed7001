function here() {
  const base = new URL(document.baseURI).pathname;
  const path = location.pathname.startsWith(base) ? location.pathname.slice(base.length) : '';
  return { path: path.replace(/\/+$/, ''), query: new URLSearchParams(location.search) };
}

let current = $state.raw(here());

let onBack: (() => void) | undefined;

addEventListener('popstate', () => (onBack ? onBack() : (current = here())));

/**
 * Makes Back call `ask` instead, and makes the browser confirm before it leaves the site. The
 * returned function removes the guard.
 */
export function guardLeaving(ask: () => void): () => void {
  const { href } = location;
  const hold = (event: Event) => event.preventDefault();
  onBack = () => {
    history.pushState(null, '', href);
    ask();
  };
  addEventListener('beforeunload', hold);
  return () => {
    onBack = undefined;
    removeEventListener('beforeunload', hold);
  };
}

/** The current address. Paths are relative to the site's base, without outer slashes. */
export const route = {
  get path() {
    return current.path;
  },
  /** The last part of the path, such as a player's name. */
  get name() {
    const part = current.path.split('/').at(-1) ?? '';
    try {
      return decodeURIComponent(part);
    } catch {
      return part;
    }
  },
  get query() {
    return current.query;
  },
};

/** Returns this page's address with some parameters changed. Empty ones are left out. */
export function withQuery(changes: Record<string, string>): string {
  const all = Object.entries({ ...Object.fromEntries(current.query), ...changes });
  const pairs = all.filter(([, value]) => value).map((pair) => pair.map(encodeURIComponent));
  return `${current.path}?${pairs.map((pair) => pair.join('=')).join('&')}`;
}

export function navigate(href: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  current = here();
  scrollTo(0, 0);
}

/** Follows a plain click on one of the site's own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  const isPage = link?.href.startsWith(document.baseURI) && !link.matches('[download], [target]');
  if (link && isPage && isPlain) {
    event.preventDefault();
    navigate(link.href);
  }
}
