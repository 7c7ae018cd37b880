// Runs one of the programs under models/: model.mjs MODULE [OPTION...]
import { buildNative, python } from './native.mjs';
import { bookFonts, handwritingFonts } from './toolchain/fonts.mjs';

buildNative();
if (['models.sheets', 'models.samples'].includes(process.argv[2])) process.env.CHESSLENS_FONTS = handwritingFonts();
// Held-out diagrams have no use for the fonts.
const composesForTraining = process.argv[2] === 'models.diagrams' && !process.argv.join(' ').endsWith('--count 0');
if (composesForTraining || ['models.train.caption', 'models.diagrams.books'].includes(process.argv[2]))
  process.env.CHESSLENS_BOOK_FONTS = bookFonts();
python(['-m', ...process.argv.slice(2)]);
