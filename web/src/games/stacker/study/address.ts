/** Leaves out the `?` characters with which a fumen is broken into lines. */
function inAddress(fumen: string): string {
  return encodeURIComponent(fumen.replaceAll('?', ''));
}

export function editorHref(fumen: string): string {
  return `study/stacker?fumen=${inAddress(fumen)}`;
}

export function drillHref(fumen: string): string {
  return `study/drill?game=stacker&name=fumen&option=${inAddress(fumen)}`;
}
