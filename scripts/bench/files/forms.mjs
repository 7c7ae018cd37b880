// The sample photos in the forms that people's files take, for the tests and the bench.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { root } from '../../process.mjs';
import { pdfOf } from './pdf.mjs';

export const labels = JSON.parse(readFileSync(join(root, 'tests/fixtures/samples.json'), 'utf8'));

/** @param {string} name */
const sample = (name) => sharp(join(root, `web/public/samples/${name}.jpg`));

/**
 * sharp cannot write HEIC, so these are the wood sample as pillow-heif encodes it:
 * `tiled` is a grid of 512-pixel tiles, turned and mirrored, with a Display P3 profile;
 * `plain` is 300 pixels wide, in one piece, with Display P3's code and a transparent corner of 40 pixels;
 * `large` is a turned grid of 8064×6048 pixels.
 * @param {'tiled' | 'plain' | 'large'} name
 */
export const heic = (name) => readFileSync(join(root, `tests/fixtures/heic/${name}.heic`));

/** The wood sample in every colour form. @returns {Promise<Record<string, Buffer>>} */
export async function colourForms() {
  const wood = () => sample('wood');
  return {
    'baseline JPEG': await wood().jpeg({ quality: 90 }).toBuffer(),
    'progressive JPEG': await wood().jpeg({ quality: 90, progressive: true }).toBuffer(),
    'CMYK JPEG': await wood().toColourspace('cmyk').jpeg({ quality: 90 }).toBuffer(),
    'CMYK JPEG with a profile': await wood().withIccProfile('cmyk').jpeg({ quality: 90 }).toBuffer(),
    'Display P3 JPEG': await wood().withIccProfile('p3').jpeg({ quality: 90 }).toBuffer(),
    'JPEG with a video after it': Buffer.concat([await wood().toBuffer(), Buffer.from('\0\0\0\x0cftypmp42')]),
    'palette PNG': await wood().png({ palette: true, effort: 1 }).toBuffer(),
    'alpha PNG': await wood().ensureAlpha().extend({ right: 40, background: '#0000' }).png().toBuffer(),
    '16-bit PNG': await wood().toColourspace('rgb16').png().toBuffer(),
    'interlaced PNG': await wood().png({ progressive: true }).toBuffer(),
    'Display P3 PNG': await wood().withIccProfile('p3').png().toBuffer(),
    WebP: await wood().webp().toBuffer(),
    'lossless WebP': await wood().webp({ lossless: true, effort: 0 }).toBuffer(),
    AVIF: await wood().avif({ quality: 70, effort: 0 }).toBuffer(),
    '10-bit AVIF': await wood().avif({ quality: 70, effort: 0, bitdepth: 10 }).toBuffer(),
    'Display P3 HEIC': heic('tiled'),
    PDF: pdfOf([await wood().toBuffer()]),
  };
}

/** Copies of the wood sample that have lost something. @returns {Promise<Record<string, Buffer>>} */
export async function poorForms() {
  return {
    'grey JPEG': await sample('wood').toColourspace('b-w').jpeg({ quality: 90 }).toBuffer(),
    'grey PNG': await sample('wood').toColourspace('b-w').png().toBuffer(),
    '600-pixel JPEG': await sample('wood').resize(600).jpeg({ quality: 90 }).toBuffer(),
  };
}

/** A small JPEG whose header claims another size. @param {number} width @param {number} height */
export async function claiming(width, height) {
  const bytes = await sample('wood').resize(64).jpeg().toBuffer();
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc0, 0x00, 0x11]));
  bytes.writeUInt16BE(height, frame + 5);
  bytes.writeUInt16BE(width, frame + 7);
  return bytes;
}

/** Good files and bad ones, each with its placement or its error. @returns {Promise<import('./mixed.mjs').Case[]>} */
export async function mixedCases() {
  const woods = Object.entries({ ...(await colourForms()), ...(await poorForms()) });
  const [club, endgame] = [await sample('club').toBuffer(), await sample('endgame').resize(4000).toBuffer()];
  const blank = sharp({ create: { width: 640, height: 480, channels: 3, background: 'tan' } });
  return [
    ...woods.map(([name, bytes]) => ({ name, bytes, expected: labels.wood.fen })),
    { name: 'club', bytes: club, expected: labels.club.fen },
    { name: 'endgame of 12 megapixels', bytes: endgame, expected: labels.endgame.fen },
    { name: 'blank', bytes: await blank.jpeg().toBuffer(), expected: 'no-board' },
    { name: 'empty', bytes: Buffer.alloc(0), expected: 'unsupported-image' },
    { name: 'text', bytes: Buffer.from('1. e4 e5'), expected: 'unsupported-image' },
    { name: 'half a JPEG', bytes: club.subarray(0, club.length >> 1), expected: 'unsupported-image' },
    { name: 'half a HEIC', bytes: heic('tiled').subarray(0, 40_000), expected: 'unsupported-image' },
    { name: '400 megapixels', bytes: await claiming(20_000, 20_000), expected: 'too-large' },
  ];
}

/** The wood sample at a phone's 48 megapixels, held upright. @returns {Promise<Record<string, Buffer>>} */
export async function largeForms() {
  const { data, info } = await sample('wood')
    .rotate(270)
    .resize(8064, 6048, { fit: 'contain', background: '#876' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  // A sensor's noise makes the files as large as real ones.
  for (let index = 0; index < data.length; index++) data[index] = data[index] * 0.98 + Math.random() * 5;
  const large = () => sharp(data, { raw: info }).withExif({}).withMetadata({ orientation: 6 });
  return {
    JPEG: await large().jpeg({ quality: 95 }).toBuffer(),
    'progressive JPEG': await large().jpeg({ quality: 95, progressive: true }).toBuffer(),
    PNG: await sharp(data, { raw: info }).png({ compressionLevel: 3, adaptiveFiltering: true }).toBuffer(),
    WebP: await sharp(data, { raw: info }).webp({ effort: 0 }).toBuffer(),
    HEIC: heic('large'),
  };
}
