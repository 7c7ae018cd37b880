// bundle.mjs [boards|sheets|captions]: packs what those networks need to render and train on a machine that cannot install anything.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { dataFolder } from './data.mjs';
import { buildNative } from './native.mjs';
import { root, run } from './process.mjs';
import { trainingTools } from './toolchain/environments.mjs';
import { bookFonts, handwritingFonts } from './toolchain/fonts.mjs';
import { opencvForBundle } from './toolchain/opencv.mjs';

const build = join(root, 'build/portable');
const bundle = join(root, 'build/bundle');
/** @type {Record<string, string[]>} */
const foldersOf = {
  boards: ['render', 'games', 'boards/train', 'boards/more', 'diagrams/train'],
  sheets: ['render/textures', 'games', 'boards/train', 'sheets/train'],
  captions: [],
};
const labelled = readFileSync(join(root, 'models/train/more.jsonl'), 'utf8');
const kind = process.argv[2] ?? 'boards';
if (!Object.hasOwn(foldersOf, kind)) throw new Error('Choose boards, sheets or captions.');
const photoQuality = kind === 'boards' ? 38 : 50;

rmSync(bundle, { recursive: true, force: true });
buildNative(build, [
  `-DOpenCV_DIR=${opencvForBundle()}/lib/cmake/opencv4`,
  '-DCHESSLENS_PROCESSOR=x86-64-v3',
  '-DCMAKE_MODULE_LINKER_FLAGS=-s -static-libstdc++ -static-libgcc -Wl,--as-needed,--gc-sections,--exclude-libs,ALL',
]);
cpSync(join(build, 'python'), join(bundle, 'python'), { recursive: true });
cpSync(join(trainingTools().prefix, 'lib/python3.12/site-packages/chess'), join(bundle, 'python/chess'), {
  recursive: true,
  filter: (path) => !path.endsWith('__pycache__'),
});

for (const folder of foldersOf[kind]) {
  const [from, to] = [join(dataFolder, folder), join(bundle, 'data', folder)];
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(from, name)).isDirectory()) mkdirSync(join(to, name), { recursive: true });
    else if (folder === 'boards/more' && !labelled.includes(`"${name}"`)) continue;
    // The other games give positions enough, and leave room for the checkout.
    else if (kind === 'boards' && name === 'masters.txt.gz') continue;
    else if (!name.endsWith('.jpg')) cpSync(join(from, name), join(to, name));
    // OpenCV tells a picture's format by its bytes, so the labels' file names still hold.
    else await sharp(join(from, name)).rotate().webp({ quality: photoQuality, effort: 6 }).toFile(join(to, name));
  }
}

if (kind === 'sheets') {
  const filter = (/** @type {string} */ path) =>
    statSync(path).isDirectory() || /-(latin|cyrillic)-400-normal\.woff$/.test(path);
  cpSync(handwritingFonts(), join(bundle, 'fonts'), { recursive: true, filter, dereference: true });
}

if (kind !== 'sheets') {
  const wanted = kind === 'boards' ? /\/(AlphaDia|SkakNew-DiagramT)\.otf$/ : /\.[ot]tf$/;
  for (const name of readdirSync(bookFonts(), { recursive: true, encoding: 'utf8' })) {
    if (wanted.test(name)) cpSync(join(bookFonts(), name), join(bundle, 'book-fonts', name), { dereference: true });
  }
}

run('tar', ['-cJf', `${bundle}.tar.xz`, '-C', bundle, '.']);
rmSync(bundle, { recursive: true });
console.log(`${bundle}.tar.xz: ${(statSync(`${bundle}.tar.xz`).size / 2 ** 20).toFixed(1)} MiB`);
