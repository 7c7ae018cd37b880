// Scores the board reader on screenshots and printed diagrams, single and several to a page.
import { createReader } from 'chesslens';
import { markdownTable, shown } from '../../table.mjs';
import { figuresOver, score, summarise } from './metrics.mjs';
import { allowRefusal } from './read.mjs';
import { writeReport } from './report.mjs';

/** @import { Label } from '../../data.mjs' */
/** @import { Result } from './read.mjs' */
/** @typedef {{ set: string, boards: Result[], isWhole?: boolean }} Page */

// A board with more wrong squares than this is taken to be another one of the page.
const mostWrongOfSameBoard = 8;

/** @param {Label[]} labels @returns {Promise<Page[]>} */
export async function readPages(labels) {
  const reader = await createReader();
  const pages = [];
  for (const page of labels) {
    const readings = page.fens
      ? await reader.readBoards(page.path)
      : [await reader.readBoard(page.path).catch(allowRefusal)];
    const boards = (page.fens ?? [page.fen]).map((fen, index) => {
      const label = { ...page, fen, file: page.fens ? `${index + 1}-${page.file}` : page.file };
      return { label, reading: readings[index], score: score(label, readings[index]) };
    });
    const isWhole =
      page.fens &&
      readings.length === boards.length &&
      boards.every((board) => board.score.wrong.length <= mostWrongOfSameBoard);
    pages.push({ set: page.set, boards, isWhole });
  }
  await reader.dispose();
  return pages;
}

/** @param {Page[]} pages */
export function summarisePages(pages) {
  const boards = pages.flatMap((page) => page.boards);
  const { total } = figuresOver(boards);
  return {
    ...summarise(boards.flatMap((board) => board.score ?? [])),
    missed: total(({ reading }) => !reading?.diagram),
    wrongSide: total((board) => board.score?.wrong.length === 0 && !board.score.exact),
    pages: pages.filter(({ isWhole }) => isWhole !== undefined).length,
    wholePages: pages.filter(({ isWhole }) => isWhole).length,
  };
}

/** @param {Label[]} labels @param {string} folder for the report */
export async function evaluateDiagrams(labels, folder) {
  const pages = await readPages(labels);
  const table = markdownTable(
    [...new Set(labels.map(({ set }) => set)), 'all'].map((set) => {
      const all = summarisePages(pages.filter((page) => set === 'all' || set === page.set));
      return {
        kind: set,
        boards: all.photos,
        exact: `${all.exact} (${shown(all.exact / all.photos, 1, '%')})`,
        'wrong squares': shown(all.wrongSquares, 2),
        missed: all.missed,
        'wrong side': all.wrongSide,
        reliable: all.reliable,
        misreads: all.misreads,
        doubtful: shown(all.doubtful, 1),
        'wrong in doubtful': shown(all.wrongInDoubtful, 0, '%'),
        'whole pages': `${all.wholePages} of ${all.pages}`,
      };
    }),
  );
  console.log(`${table}\n`);
  await writeReport(
    folder,
    table,
    pages.flatMap((page) => page.boards),
  );
}
