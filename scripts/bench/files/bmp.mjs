// Writes a BMP as Paint or a scanner does.

const headersBytes = 54;

/** Grey is written with a palette, and colour without. @param {import('sharp').Sharp} image @param {8 | 24 | 32} bits */
export async function bmpOf(image, bits) {
  const { data, info } = await image.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const palette = Buffer.from(Array.from({ length: bits === 8 ? 1024 : 0 }, (_, at) => (at % 4 === 3 ? 0 : at >> 2)));
  const stride = 4 * Math.ceil((width * bits) / 32);
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [source, target] = [(y * width + x) * channels, (height - 1 - y) * stride + (x * bits) / 8];
      if (bits === 8) rows[target] = data[source];
      else for (let channel = 0; channel < 3; channel++) rows[target + channel] = data[source + 2 - channel];
    }
  }
  const start = headersBytes + palette.length;
  const headers = Buffer.alloc(headersBytes);
  headers.write('BM');
  const onePlaneAndBits = 1 + (bits << 16);
  for (const [index, value] of [start + rows.length, 0, start, 40, width, height, onePlaneAndBits].entries()) {
    headers.writeUInt32LE(value, 2 + 4 * index);
  }
  return Buffer.concat([headers, palette, rows]);
}
