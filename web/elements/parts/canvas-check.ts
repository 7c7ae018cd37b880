// Some privacy settings answer a canvas with made-up pixels, so that no picture can be read.

// Others only add a little noise, which does no harm.
const harmlessNoise = 8;

export function isCanvasScrambled(): boolean {
  const context =
    globalThis.OffscreenCanvas && new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
  if (!context) return false;
  const drawn = new ImageData(32, 32);
  drawn.data.set(drawn.data.map((_, index) => (index % 4 === 3 ? 255 : (index * 37) % 251)));
  context.putImageData(drawn, 0, 0);
  const { data } = context.getImageData(0, 0, 32, 32);
  const wrong = data.filter((value, index) => Math.abs(value - (drawn.data[index] ?? 0)) > harmlessNoise);
  return wrong.length > data.length / 10;
}
