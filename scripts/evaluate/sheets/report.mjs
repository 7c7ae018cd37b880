// Draws the cells that were found on every sheet that needed a correction, or has no labels.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { decode, openEngines } from '../../engines.mjs';
import { writeGallery } from '../gallery.mjs';

/** @typedef {Awaited<ReturnType<typeof import('./review.mjs').readAndReview>>} Result */

/** @param {import('../../../wasm/src/pictures.js').Size} size @param {import('../../../wasm/module/core.js').Page} page @param {Result} result */
function overlay({ width, height }, { table, cells }, { review }) {
  const line = Math.max(width, height) / 900;
  /** @param {import('chesslens').Point[] | undefined} quad @param {string} style */
  const outline = (quad, style) => (quad ? `<polygon points="${quad.join(' ')}" ${style}/>` : '');
  const marks = [
    ...table.map((quad, index) => outline(quad, `stroke="${index % 2 ? '#08f' : '#0a4'}"`)),
    ...(review?.fixes ?? []).map(({ ply }) => outline(review?.sheet?.moves[ply]?.cell?.quad, 'fill="#f003"')),
    ...cells.map(
      ({ quad: [, , [x, y]], text }) => `<text x="${x}" y="${y}" font-size="${11 * line}" fill="#d0d">${text}</text>`,
    ),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="none" stroke-width="${line}"
    font-family="sans-serif" font-weight="bold" text-anchor="end">${marks.join('')}</svg>`;
}

/** @param {Result} result */
function caption({ first, review }) {
  if (!first) return 'no-scoresheet';
  const fixes = review?.fixes.map(
    ({ ply, san, read, text }) => `ply ${ply}: ${read ?? 'nothing'} (${text ?? ''}) for ${san ?? 'the end'}`,
  );
  return [first.language, ...first.warnings, ...(fixes ?? [first.moves.map(({ san }) => san).join(' ')])].join(' · ');
}

/** @param {string} folder @param {string} table @param {Result[]} results */
export async function writeReport(folder, table, results) {
  mkdirSync(folder, { recursive: true });
  const engine = await (await openEngines()).scoresheet();
  const figures = [];
  for (const result of results) {
    const { label, first, review } = result;
    // Where the cells are not labelled, the overlay is the only check on them.
    if (review?.fixes.length === 0 && label.cells) continue;
    const picture = await decode(label.path);
    const page = first ? await engine.readPage(picture) : { table: [], cells: [], blocks: [], result: null };
    const name = `${label.set}-${label.file}`;
    await sharp(label.path, { autoOrient: true })
      .composite([{ input: Buffer.from(overlay(picture.fullSize, page, result)) }])
      .toFile(join(folder, name));
    figures.push({ name, caption: caption(result) });
  }
  writeFileSync(join(folder, 'results.json'), JSON.stringify(results));
  writeGallery(folder, `${table}\n\nEach cell shows its likeliest text. Red cells needed a correction.`, figures);
}
