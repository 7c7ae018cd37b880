// Books of puzzles, and a book's page as a player uses it.
import { readFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import sharp from 'sharp';
import { pdfOfObjects, stream } from '../../scripts/bench/files/pdf.mjs';
import { book } from '../fixtures/diagram-samples.mjs';
import { button } from './shell.mjs';

/** The sample page's four diagrams, each alone. */
const pictures = await Promise.all(
  book.corners.map(([[left, top]]) =>
    sharp(book.bytes)
      .extract({ left: Math.round(left) - 3, top: Math.round(top) - 5, width: 330, height: 330 })
      .greyscale()
      .toColourspace('b-w')
      .jpeg({ quality: 85 })
      .toBuffer(),
  ),
);

/** Puzzle 1 is the sample's first diagram, and puzzle 5 that again. `side` is `White`, `Black`, or empty for no caption. */
export const puzzle = (number, side) => ({
  label: `No. ${number}`,
  picture: (number - 1) % pictures.length,
  placement: book.fens[(number - 1) % pictures.length],
  side,
});

/** A page with a picture that is too large to open. */
export const unreadablePage = [{ label: '', picture: pictures.length }];

function drawPuzzle({ label, picture, side }, index) {
  const [x, y] = [60 + 240 * (index % 2), 575 - 258 * Math.floor(index / 2)];
  const words = (rise, text) => `BT /Type 11 Tf ${x} ${y + rise} Td (${text}) Tj ET`;
  return `q 200 0 0 200 ${x} ${y} cm /P${picture} Do Q ${words(208, label)} ${side ? words(-16, `${side} to move`) : ''}`;
}

/** Each page is a list of up to six puzzles, whose captions are the PDF's own text. */
export function puzzlePdf(pages) {
  const image = (side, bytes) =>
    stream(
      `/Subtype /Image /Width ${side} /Height ${side} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode`,
      bytes.toString('latin1'),
    );
  const images = [...pictures.map((bytes) => image(330, bytes)), image(60_000, Buffer.alloc(8))];
  const names = images.map((_, index) => `/P${index} ${4 + index} 0 R`).join(' ');
  const objectOf = (page) => 4 + images.length + 2 * page;
  return pdfOfObjects([
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${objectOf(page)} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...images,
    ...pages.flatMap((puzzles, page) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 560 820] /Contents ${objectOf(page) + 1} 0 R
        /Resources << /XObject << ${names} >> /Font << /Type 3 0 R >> >> >>`,
      stream('', puzzles.map(drawPuzzle).join('\n')),
    ]),
  ]);
}

export const tiles = (page) => page.getByRole('list', { name: 'Diagrams' }).getByRole('listitem');
export const tileOf = (page, label) => tiles(page).filter({ has: page.getByText(label, { exact: true }) });
export const shownLabels = (page) => tiles(page).locator('b').allTextContents();
export const isAllRead = (page) => page.getByText('The whole book is read').waitFor();

/** For each game of a PGN file, as chess.js has it: its tags, its position, and any comment. */
export function gamesOf(text) {
  return text.split(/(?=^\[Event )/m).map((pgn) => {
    const game = new Chess();
    game.loadPgn(pgn);
    const comment = game.getComment()?.replace(/\s+/g, ' ');
    return { ...game.getHeaders(), placement: game.fen().split(' ')[0], turn: game.turn(), comment };
  });
}

/** What a button of the Send sheet downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return { name: download.suggestedFilename(), text: new TextDecoder().decode(readFileSync(await download.path())) };
}
