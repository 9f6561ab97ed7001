function here() {
  const base = new URL(document.baseURI).pathname;
  const path = location.pathname.startsWith(base) ? location.pathname.slice(base.length) : '';
  return { path: path.replace(/\/+$/, ''), query: new URLSearchParams(location.search) };
}

let current = $state.raw(here());

addEventListener('popstate', () => (current = here()));

/** Where the visitor is. Paths are relative to the site's base, without outer slashes. */
export const route = {
  get path() {
    return current.path;
  },
  get query() {
    return current.query;
  },
};

export function navigate(href: string): void {
  history.pushState(null, '', href);
  current = here();
  scrollTo(0, 0);
}

/** Follows a plain click on one of the site's own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (isPlain && link?.href.startsWith(document.baseURI)) {
    event.preventDefault();
    navigate(link.href);
  }
}
