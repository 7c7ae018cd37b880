/**
 * Emscripten's glues name their binary by URL, and are handed it as bytes. A bundler would go looking for the file.
 * @param {string} source
 */
export const withBinaryUrlsHidden = (source) =>
  source.replace(/new URL\((["'][\w.-]+["']),\s*import\.meta\.url\)/g, 'new URL([$1][0],import.meta.url)');
