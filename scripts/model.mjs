// Runs one of the programs under models/: model.mjs MODULE [OPTION...]
import { buildNative, python } from './native.mjs';
import { bookFonts, handwritingFonts } from './toolchain/fonts.mjs';

buildNative();
if (['models.sheets', 'models.samples'].includes(process.argv[2])) process.env.CHESSLENS_FONTS = handwritingFonts();
if (['models.diagrams', 'models.train.caption', 'models.diagrams.books'].includes(process.argv[2]))
  process.env.CHESSLENS_BOOK_FONTS = bookFonts();
python(['-m', ...process.argv.slice(2)]);
