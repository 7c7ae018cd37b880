// The types of the Node entry as CommonJS.
import type * as entry from './index.js' with { 'resolution-mode': 'import' };

export type * from './index.js' with { 'resolution-mode': 'import' };
export declare const createReader: typeof entry.createReader;
export declare const pgnFile: typeof entry.pgnFile;
export declare const ChesslensError: typeof entry.ChesslensError;
export type ChesslensError = entry.ChesslensError;
