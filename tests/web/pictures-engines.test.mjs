import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { serveBarePage } from '../../scripts/bench/files/bare-page.mjs';
import { colourForms } from '../../scripts/bench/files/forms.mjs';
import { pdfOf } from '../../scripts/bench/files/pdf.mjs';
import { firefoxPath, webkitPaths } from '../../scripts/toolchain/browsers.mjs';
import { placementOf, wood } from '../fixtures/samples.mjs';
import { openFirefox, openWebkit, until } from './engines.mjs';

const engines = { Firefox: [firefoxPath(), openFirefox], WebKit: [webkitPaths(), openWebkit] };
const mirrored = await sharp(wood.bytes).flop().rotate(90).withMetadata({ orientation: 7 }).toBuffer();
const thumbnail = await sharp(wood.bytes).resize(64).toBuffer();
const comment = Buffer.from([0xff, 0xfe, (thumbnail.length + 2) >> 8, (thumbnail.length + 2) & 0xff]);
const withThumbnail = Buffer.concat([wood.bytes.subarray(0, 2), comment, thumbnail, wood.bytes.subarray(2)]);
const forms = { ...(await colourForms()), mirrored, withThumbnail };
// So large a PDF is read in parts.
const pdf = pdfOf([wood.bytes]);
const heavyPdf = Buffer.concat([pdf, Buffer.alloc(40e6), pdf.subarray(pdf.lastIndexOf('startxref'))]);

for (const [name, [paths, open]] of Object.entries(engines)) {
  const skip = !paths && !process.env.CI && `${name} is not installed`;
  test(`${name} reads a photo in every colour form, and refuses each when it is cut short`, {
    skip,
  }, async (context) => {
    const { server, address, offer } = await serveBarePage();
    context.after(() => server.close());
    const browser = await open(context, paths);
    await browser.goto(address);
    await until(() => browser.evaluate(() => 'reader' in window));
    // A driver gives a script half a minute, so the answer is asked for afterwards.
    async function read(bytes) {
      await browser.evaluate((file) => {
        window.answer = null;
        const reading = fetchFile(file).then((blob) => reader.readBoard(blob));
        reading
          .catch((error) => error)
          .then(({ fen, code, message }) => {
            window.answer = fen ?? code ?? message;
          });
      }, offer(bytes));
      return until(() => browser.evaluate(() => window.answer));
    }
    for (const [form, bytes] of Object.entries(forms)) {
      assert.equal(await read(bytes.subarray(0, -(bytes.length >> 3))), 'unsupported-image', form);
      assert.equal(placementOf(await read(bytes)), wood.fen, form);
    }
    assert.equal(placementOf(await read(heavyPdf)), wood.fen, 'a heavy PDF');
  });
}
