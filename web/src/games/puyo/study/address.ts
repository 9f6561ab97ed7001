export function editorHref(code: string): string {
  return `study/puyo?p=${encodeURIComponent(code)}`;
}
