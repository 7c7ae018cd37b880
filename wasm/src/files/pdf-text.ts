// The words of a PDF's page, with their places on its drawing.
import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { maxWordLength, maxWords, type Size } from '../pictures.js';
import type { Box, Point, PrintedWord } from '../types.js';

export type Pdfium = WrappedPdfiumModule & {
  pdfium: { HEAPU8: Uint8Array; HEAPU32: Uint32Array; HEAP32: Int32Array; HEAPF64: Float64Array };
};

// Several times what a page of small print holds.
const mostSigns = 50_000;
const lastCodePoint = 0x10ffff;
// Spaces, and codes that stand for no sign.
const partsWords = /[\p{Z}\p{C}]/u;

const around = (one: Box, other: Box): Box =>
  one.map((edge, side) => (side < 2 ? Math.min : Math.max)(edge, other[side] as number)) as Box;

/** In the page's own units, in which y runs upwards. `scratch` has room for four doubles. */
function wordsOnPaper(library: Pdfium, textPage: number, scratch: number): PrintedWord[] {
  const words: PrintedWord[] = [];
  let open: PrintedWord | undefined;
  const count = Math.min(library.FPDFText_CountChars(textPage), mostSigns);
  for (let index = 0; index < count; index++) {
    const sign = String.fromCodePoint(Math.min(library.FPDFText_GetUnicode(textPage, index) >>> 0, lastCodePoint));
    const [left, bottom, right, top] = [scratch, scratch + 8, scratch + 16, scratch + 24];
    if (partsWords.test(sign) || !library.FPDFText_GetCharBox(textPage, index, left, right, bottom, top)) {
      open = undefined;
      continue;
    }
    const box = [...library.pdfium.HEAPF64.subarray(scratch / 8, scratch / 8 + 4)] as Box;
    if (!open || open.text.length + sign.length > maxWordLength) {
      open = { text: '', box };
      words.push(open);
    }
    [open.text, open.box] = [open.text + sign, around(open.box, box)];
  }
  return words.slice(0, maxWords);
}

export function wordsOf(library: Pdfium, page: number, { width, height }: Size): PrintedWord[] {
  const textPage = library.FPDFText_LoadPage(page);
  if (!textPage) return [];
  const scratch = library.pdfium.wasmExports.malloc(32);
  function onDrawing(x: number, y: number): Point {
    library.FPDF_PageToDevice(page, 0, 0, width, height, 0, x, y, scratch, scratch + 4);
    return [...library.pdfium.HEAP32.subarray(scratch / 4, scratch / 4 + 2)] as Point;
  }
  const words = wordsOnPaper(library, textPage, scratch).map(({ text, box: [left, bottom, right, top] }) => {
    const [one, other] = [onDrawing(left, top), onDrawing(right, bottom)];
    return { text, box: around([...one, ...one], [...other, ...other]) };
  });
  library.pdfium.wasmExports.free(scratch);
  library.FPDFText_ClosePage(textPage);
  return words;
}
