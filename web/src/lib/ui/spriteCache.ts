export type SpriteContext = OffscreenCanvasRenderingContext2D;

const MAX_CACHED = 800;

const cache = new Map<string, ImageBitmap>();
let scratchCanvas: OffscreenCanvas | undefined;

/**
 * Returns a cached square image of `size` device pixels. `paint` draws it on a grid from -50 to 50.
 */
export function cachedSprite(
  name: string,
  size: number,
  paint: (context: SpriteContext) => void,
): ImageBitmap {
  const key = `${name} ${size}`;
  let bitmap = cache.get(key);
  if (!bitmap) {
    // Resizing a window asks for every size on the way.
    if (cache.size >= MAX_CACHED) cache.clear();
    // This is created late, so that a browser without it can still show that it is unsupported.
    scratchCanvas ??= new OffscreenCanvas(size, size);
    // Setting the size also resets the context.
    scratchCanvas.width = scratchCanvas.height = size;
    const context = scratchCanvas.getContext('2d');
    context?.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    if (context) paint(context);
    bitmap = scratchCanvas.transferToImageBitmap();
    cache.set(key, bitmap);
  }
  return bitmap;
}
