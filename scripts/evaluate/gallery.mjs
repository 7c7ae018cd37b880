import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * Writes a page that shows pictures which are already in the folder.
 * @param {string} folder
 * @param {string} heading
 * @param {{ name: string, caption: string }[]} figures
 */
export function writeGallery(folder, heading, figures) {
  const shown = figures.map(
    ({ name, caption }) => `<figure><img src="${encodeURIComponent(name)}" loading="lazy" alt="">
      <figcaption><b>${escaped(name)}</b><br>${escaped(caption)}</figcaption></figure>`,
  );
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><meta charset="utf-8"><title>chesslens evaluation</title>
    <style>body{font-family:sans-serif}figure{display:inline-block;width:40rem;vertical-align:top}img{width:100%}</style>
    <pre>${escaped(heading)}</pre>${shown.join('\n')}`,
  );
  console.log(`Every failure is pictured in ${join(folder, 'index.html')}\n`);
}
