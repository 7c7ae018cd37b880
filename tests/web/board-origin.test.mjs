import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const entryPoints = [fileURLToPath(new URL('../../web/app/board/origin.ts', import.meta.url))];
const { outputFiles } = await build({ entryPoints, format: 'esm', write: false });
const { digestOf } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

test('a picture’s digest follows its every byte, and not its name', async () => {
  const size = 3 * 2 ** 20 + 3;
  const withBitsAt = (...places) => {
    const bytes = new Uint8Array(size);
    for (const place of places) bytes[place] = 0x80;
    return bytes;
  };
  const contents = [[], [0], [3], [3, 7], [2 ** 20 - 1], [2 ** 20], [2_345_678], [size - 1]].map((places) =>
    withBitsAt(...places),
  );
  const digests = await Promise.all(
    [...contents, new Uint8Array(size + 1)].map((bytes) => digestOf(new Blob([bytes]))),
  );
  assert.equal(new Set(digests).size, digests.length);
  assert.equal(await digestOf(new File([contents[1]], 'copy.bmp')), digests[1]);
});

test('of a 500 MB book, a few megabytes are read, and its first and last bytes are among them', async () => {
  const read = [];
  const slice = (start, end) => read.push([start, end]) && new Blob([new Uint8Array(end - start)]);
  await digestOf({ size: 500e6, slice });
  assert.deepEqual([read[0][0], read.at(-1)[1]], [0, 500e6]);
  assert.ok(read.reduce((sum, [start, end]) => sum + end - start, 0) < 20e6);
});
