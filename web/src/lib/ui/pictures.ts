export type Brush = OffscreenCanvasRenderingContext2D;

const MAX_CACHED = 800;

const cache = new Map<string, ImageBitmap>();
let easel: OffscreenCanvas | undefined;

/** A square picture of `size` device pixels, painted once on a grid from -50 to 50 and then kept. */
export function picture(name: string, size: number, paint: (brush: Brush) => void): ImageBitmap {
  const key = `${name} ${size}`;
  let bitmap = cache.get(key);
  if (!bitmap) {
    // Resizing a window asks for every size on the way.
    if (cache.size >= MAX_CACHED) cache.clear();
    // Not made sooner, so that a browser too old for it still gets to hear why it cannot play.
    easel ??= new OffscreenCanvas(size, size);
    // Setting the size also resets the brush.
    easel.width = easel.height = size;
    const brush = easel.getContext('2d');
    brush?.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    if (brush) paint(brush);
    bitmap = easel.transferToImageBitmap();
    cache.set(key, bitmap);
  }
  return bitmap;
}
