// Tells the user of a browser that is too old. It is a classic script in old syntax, so it runs where the app's do not.

/** A function that returns a vector, which only WebAssembly with SIMD accepts. */
const simdModule = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

function isRecentEnough(): boolean {
  try {
    // Nested selectors came with Safari 16.5 and Chrome 112, and :has with Firefox 121.
    return (
      WebAssembly.validate(new Uint8Array(simdModule)) &&
      CSS.supports('selector(&)') &&
      CSS.supports('selector(:has(a))')
    );
  } catch (_) {
    return false;
  }
}

if (!isRecentEnough()) (document.getElementById('old-browser') as HTMLElement).hidden = false;
