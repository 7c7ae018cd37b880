// Runs one of the programs under models/: model.mjs MODULE [OPTION...]
import { buildNative, python } from './native.mjs';

buildNative();
python(['-m', ...process.argv.slice(2)]);
