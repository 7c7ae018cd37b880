// Runs one of the programs under models/: model.mjs MODULE [OPTION...]
import { buildNative, python } from './native.mjs';
import { handwritingFonts } from './toolchain/fonts.mjs';

buildNative();
if (process.argv[2].startsWith('models.sheets')) process.env.CHESSLENS_FONTS = handwritingFonts();
python(['-m', ...process.argv.slice(2)]);
