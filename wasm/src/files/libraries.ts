// The build makes the asset `formats.js` of this file: the small libraries that no ordinary photo needs.
// Import only its type, or they would all be in the worker.
export { default as createMozjpeg } from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
export { fileTypeFromBuffer } from 'file-type/core';
export { GifReader } from 'omggif';
