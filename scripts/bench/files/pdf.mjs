// Writes a PDF as a scanner does: one JPEG on each page.
import { imageDimensionsFromData } from 'image-dimensions';

const pointsPerPixel = 72 / 200;
const greyFrameHeader = Buffer.from([0xff, 0xc0, 0x00, 0x0b]);

/** @param {string} entries @param {string} bytes */
export const stream = (entries, bytes) => `<< ${entries} /Length ${bytes.length} >>\nstream\n${bytes}\nendstream`;

/** @param {Buffer[]} jpegs @param {number} [degrees] by which a viewer turns each page, clockwise */
export function pdfOf(jpegs, degrees = 0) {
  const pages = jpegs.map((_, index) => `${3 * index + 3} 0 R`);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.join(' ')}] >>`,
  ];
  for (const jpeg of jpegs) {
    const { width = 0, height = 0 } = imageDimensionsFromData(jpeg) ?? {};
    const [across, down] = [width, height].map((pixels) => (pixels * pointsPerPixel).toFixed(2));
    const parts = `/Contents ${objects.length + 2} 0 R /Resources << /XObject << /Scan ${objects.length + 3} 0 R >> >>`;
    const colours = jpeg.includes(greyFrameHeader) ? 'Gray' : 'RGB';
    const format = `/ColorSpace /Device${colours} /BitsPerComponent 8 /Filter /DCTDecode`;
    objects.push(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${across} ${down}] /Rotate ${degrees} ${parts} >>`,
      stream('', `${across} 0 0 ${down} 0 0 cm /Scan Do`),
      stream(`/Subtype /Image /Width ${width} /Height ${height} ${format}`, jpeg.toString('latin1')),
    );
  }
  return pdfOfObjects(objects);
}

/** The objects are numbered from 1, and the first is the catalogue. @param {string[]} objects */
export function pdfOfObjects(objects) {
  let text = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(text.length).padStart(10, '0')} 00000 n \n`;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${text.length}\n%%EOF\n`;
  return Buffer.from(text + table + trailer, 'latin1');
}
