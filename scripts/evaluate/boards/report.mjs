// Writes the evaluation as a page, with a picture of every failure and of every unlabelled photo.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { writeGallery } from '../gallery.mjs';
import { cornerList } from './metrics.mjs';

/** @import { Result } from './read.mjs' */

/** @param {Result} result */
function overlay({ label, reading, score }) {
  const [width, height] = label.size;
  const line = Math.max(width, height) / 640;
  /** @param {import('chesslens').Point[] | undefined} points @param {string} colour */
  const outline = (points, colour) => (points ? `<polygon points="${points.join(' ')}" stroke="${colour}"/>` : '');
  /** @param {number} x @param {number} y @param {string} text @param {string} colour */
  const tag = (x, y, text, colour) =>
    `<text x="${x}" y="${y}" font-size="${13 * line}" fill="${colour}" stroke="black" paint-order="stroke">${text}</text>`;
  const boxes = (reading?.pieces ?? []).map(({ square, piece, box: [left, top, right, bottom] }) => {
    const mistake = score?.wrong.find((wrong) => wrong.square === square);
    const colour = mistake ? '#f44' : '#4df';
    const box = `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" stroke="${colour}" stroke-width="${line / 2}"/>`;
    return box + (mistake || !score ? tag(left, top, mistake ? `${piece}≠${mistake.piece}` : piece, colour) : '');
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="none" stroke-width="${line}"
    font-family="sans-serif" font-weight="bold">${outline(label.corners && cornerList(label.corners), '#3f3')}
    ${outline(reading && cornerList(reading.corners), '#ff3')}${reading ? tag(...reading.corners.a1, 'a1', '#ff3') : ''}
    ${boxes.join('')}</svg>`;
}

/** @param {Result} result */
function caption({ reading, score }) {
  if (!reading) return 'no-board';
  return [
    reading.fen,
    score?.reliable && !score.exact ? 'A CONFIDENT MISREAD' : '',
    score?.located === false ? 'corners are off' : '',
    score?.wrong.length === 0 && !score.exact ? 'turned the wrong way' : '',
    ...(score?.wrong ?? []).map(({ square, piece, read }) => `${square}: ${read} for ${piece}`),
    ...reading.warnings,
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * @param {string} folder
 * @param {string} table
 * @param {Result[]} results
 */
export async function writeReport(folder, table, results) {
  mkdirSync(folder, { recursive: true });
  const figures = [];
  for (const result of results) {
    const { label, score } = result;
    if (score?.exact && score.located !== false) continue;
    const name = `${label.set}-${label.file}`;
    await sharp(label.path)
      .composite([{ input: Buffer.from(overlay(result)) }])
      .toFile(join(folder, name));
    figures.push({ name, caption: caption(result) });
  }
  writeFileSync(join(folder, 'results.json'), JSON.stringify(results));
  const key = 'Green is the labelled outline and yellow the one read. A red box says what was read ≠ what is there.';
  writeGallery(folder, `${table}\n\n${key}`, figures);
}
