// Draws the pages of a PDF with PDFium.
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { ChesslensError } from '../errors.js';
import { checkPixelCount, type Decoded, undecodable, workingSize } from '../pictures.js';
import { partReader } from './parts.js';

type Pdfium = WrappedPdfiumModule & { pdfium: { HEAPU8: Uint8Array; HEAPU32: Uint32Array } };

// Several times the thickest book.
const maxPages = 10_000;
// From PDFium's fpdfview.h and fpdf_edit.h.
const [passwordError, imageObject, withAnnotations, inRgbOrder] = [4, 3, 0x01, 0x10];

export function checkPageCount(count: number, most: number): void {
  if (count > most) throw new ChesslensError('too-large', `The PDF has over ${most} pages. Split it first.`);
}

/** Throws before a scan is decoded. */
function checkScans(library: Pdfium, page: number): void {
  const size = library.pdfium.wasmExports.malloc(8);
  for (let index = 0; index < library.FPDFPage_CountObjects(page); index++) {
    const object = library.FPDFPage_GetObject(page, index);
    if (library.FPDFPageObj_GetType(object) !== imageObject) continue;
    if (!library.FPDFImageObj_GetImagePixelSize(object, size, size + 4)) undecodable('damaged');
    const [width = 0, height = 0] = library.pdfium.HEAPU32.subarray(size / 4);
    checkPixelCount({ width, height });
  }
}

function draw(library: Pdfium, page: number): Decoded {
  checkScans(library, page);
  // Scanners disagree about the size of a page, so the resolution is whatever fills the working size.
  const paper = { width: library.FPDF_GetPageWidthF(page), height: library.FPDF_GetPageHeightF(page) };
  const { width, height } = workingSize(paper, Infinity);
  const bitmap = library.FPDFBitmap_Create(width, height, 1);
  library.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  library.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, withAnnotations | inRgbOrder);
  const start = library.FPDFBitmap_GetBuffer(bitmap);
  const data = library.pdfium.HEAPU8.slice(start, start + width * height * 4);
  library.FPDFBitmap_Destroy(bitmap);
  return { pixels: { data, width, height }, fullSize: { width, height } };
}

/** An FPDF_FILEACCESS, through which PDFium asks for the parts of the file that it needs. */
async function accessTo({ pdfium }: Pdfium, file: Blob): Promise<number> {
  const readPart = await partReader(file);
  function getBlock(_: number, start: number, target: number, length: number): number {
    const part = readPart(start, length);
    pdfium.HEAPU8.set(part, target);
    return Number(part.length === length);
  }
  const fields = [file.size, pdfium.addFunction(getBlock, 'iiiii'), 0];
  const access = pdfium.wasmExports.malloc(4 * fields.length);
  pdfium.HEAPU32.set(fields, access / 4);
  return access;
}

/** Each file has an instance of its own, whose memory goes with its pages: WebAssembly never gives any back. */
export async function openPdf(wasmBinary: Uint8Array, file: Blob): Promise<(() => Promise<Decoded>)[]> {
  const library = (await init({ wasmBinary, locateFile: (name: string) => name })) as Pdfium;
  library.PDFiumExt_Init();
  const access = await accessTo(library, file);

  function open(): number {
    const document = library.FPDF_LoadCustomDocument(access, '');
    return document || undecodable(library.FPDF_GetLastError() === passwordError ? 'locked' : 'damaged');
  }

  const count = library.FPDF_GetPageCount(open());
  if (count === 0) undecodable('empty');
  checkPageCount(count, maxPages);
  return Array.from({ length: count }, (_, index) => async () => {
    // An open document keeps a copy of every scan that it has drawn.
    const document = open();
    const page = library.FPDF_LoadPage(document, index) || undecodable('damaged');
    const decoded = draw(library, page);
    library.FPDF_ClosePage(page);
    library.FPDF_CloseDocument(document);
    return decoded;
  });
}
