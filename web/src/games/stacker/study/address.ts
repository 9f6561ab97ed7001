/** Leaves out the `?` characters with which a fumen is broken into lines. */
export function editorHref(fumen: string): string {
  return `study/stacker?fumen=${encodeURIComponent(fumen.replaceAll('?', ''))}`;
}
