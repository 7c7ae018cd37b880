// Draws the pages of a PDF with PDFium.
import { init } from '@embedpdf/pdfium';
import {
  checkPageCount,
  checkPixelCount,
  type Decoded,
  type DrawPage,
  type FileContent,
  maxPages,
  sizeInBytes,
  undecodable,
  withinWorkingSide,
} from '../pictures.js';
import { partReader } from './parts.js';
import { type Pdfium, wordsOf } from './pdf-text.js';

// From PDFium's fpdfview.h and fpdf_edit.h.
const [passwordError, imageObject, formObject, withAnnotations, inRgbOrder] = [4, 3, 5, 0x01, 0x10];
// An open document keeps a copy of every scan that it has drawn, so it is opened afresh when it has read this much.
const mostKeptBytes = 16e6;

function structOf(pdfium: Pdfium['pdfium'], fields: number[]): number {
  const struct = pdfium.wasmExports.malloc(4 * fields.length);
  pdfium.HEAPU32.set(fields, struct / 4);
  return struct;
}

function checkScan(library: Pdfium, image: number): void {
  const size = library.pdfium.wasmExports.malloc(8);
  if (!library.FPDFImageObj_GetImagePixelSize(image, size, size + 4)) undecodable('damaged');
  const [width = 0, height = 0] = library.pdfium.HEAPU32.subarray(size / 4);
  library.pdfium.wasmExports.free(size);
  checkPixelCount({ width, height });
}

/** Throws before a scan is decoded, wherever it lies: on the page, in a form within a form, or in a stamp. */
function checkScans(library: Pdfium, page: number): void {
  function checkObjects(count: number, objectAt: (index: number) => number): void {
    for (let index = 0; index < count; index++) {
      const object = objectAt(index);
      const type = library.FPDFPageObj_GetType(object);
      if (type === imageObject) checkScan(library, object);
      if (type !== formObject) continue;
      checkObjects(library.FPDFFormObj_CountObjects(object), (inner) => library.FPDFFormObj_GetObject(object, inner));
    }
  }
  checkObjects(library.FPDFPage_CountObjects(page), (index) => library.FPDFPage_GetObject(page, index));
  for (let number = 0; number < library.FPDFPage_GetAnnotCount(page); number++) {
    const annotation = library.FPDFPage_GetAnnot(page, number);
    checkObjects(library.FPDFAnnot_GetObjectCount(annotation), (index) =>
      library.FPDFAnnot_GetObject(annotation, index),
    );
    library.FPDFPage_CloseAnnot(annotation);
  }
}

/** An IFSDK_PAUSE that never pauses. WebKit ends a worker only when it runs JavaScript, so PDFium has to call some. */
function neverPausing({ pdfium }: Pdfium): number {
  const version = 1;
  return structOf(pdfium, [version, pdfium.addFunction(() => 0, 'ii'), 0]);
}

function draw(library: Pdfium, page: number, pause: number): Decoded {
  checkScans(library, page);
  // Scanners disagree about the size of a page, so the resolution is whatever fills the working size.
  const paper = { width: library.FPDF_GetPageWidthF(page), height: library.FPDF_GetPageHeightF(page) };
  const { width, height } = withinWorkingSide(paper, Infinity);
  const bitmap = library.FPDFBitmap_Create(width, height, 1);
  library.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  library.FPDF_RenderPageBitmap_Start(bitmap, page, 0, 0, width, height, 0, withAnnotations | inRgbOrder, pause);
  library.FPDF_RenderPage_Close(page);
  const start = library.FPDFBitmap_GetBuffer(bitmap);
  const data = library.pdfium.HEAPU8.slice(start, start + width * height * 4);
  library.FPDFBitmap_Destroy(bitmap);
  return {
    pixels: { data, width, height },
    fullSize: { width, height },
    text: wordsOf(library, page, { width, height }),
  };
}

/** An FPDF_FILEACCESS, through which PDFium asks for the parts of the file that it needs. */
async function accessTo({ pdfium }: Pdfium, file: FileContent, onRead: (bytes: number) => void): Promise<number> {
  const readPart = await partReader(file);
  function getBlock(_: number, start: number, target: number, length: number): number {
    const part = readPart(start, length);
    onRead(length);
    pdfium.HEAPU8.set(part, target);
    return Number(part.length === length);
  }
  return structOf(pdfium, [sizeInBytes(file), pdfium.addFunction(getBlock, 'iiiii'), 0]);
}

/** Each file has an instance of its own, whose memory goes with its pages: WebAssembly never gives any back. */
export async function startPdfium(wasmBinary: Uint8Array): Promise<Pdfium> {
  const library = (await init({ wasmBinary, locateFile: (name: string) => name })) as Pdfium;
  library.PDFiumExt_Init();
  return library;
}

export async function openPdf(library: Pdfium, file: FileContent): Promise<DrawPage[]> {
  const pause = neverPausing(library);
  let keptBytes = 0;
  const access = await accessTo(library, file, (bytes) => {
    keptBytes += bytes;
  });

  function open(): number {
    const document = library.FPDF_LoadCustomDocument(access, '');
    // Mending a broken index reads the whole file, and keeps none of it.
    keptBytes = 0;
    return document || undecodable(library.FPDF_GetLastError() === passwordError ? 'locked' : 'damaged');
  }

  let document = open();
  const count = library.FPDF_GetPageCount(document);
  if (count === 0) undecodable('empty');
  checkPageCount(count, maxPages);
  return Array.from({ length: count }, (_, index) => () => {
    if (keptBytes > mostKeptBytes) {
      library.FPDF_CloseDocument(document);
      document = open();
    }
    const page = library.FPDF_LoadPage(document, index) || undecodable('damaged');
    const decoded = draw(library, page, pause);
    library.FPDF_ClosePage(page);
    return decoded;
  });
}
