// Pairings in cells, as a spreadsheet or a site's table gives them.
import Papa from 'papaparse';
import { isBye, isTitle, numberIn, playerIn, ratingIn, resultIn, tidied } from './cells.js';
import { type Columns, columnsOf, type PlayerColumns } from './columns.js';
import { isHeader } from './headings.js';
import type { Attempt, Line, Player } from './pairing.js';

interface Row extends Line {
  cells: string[];
}

const mostColumns = 60;

/** Where commas with no space after them part the cells, one with a space is that of "Last, First". */
function withNamesWhole(cells: string[]): string[] {
  if (cells.slice(1).every((cell) => !cell || cell.startsWith(' '))) return cells;
  const isFirstName = (at: number) => /^ \p{L}/u.test(cells[at] ?? '') && /^\S.*\p{L}$/u.test(cells[at - 1] ?? '');
  return cells.flatMap((cell, at) => (isFirstName(at) ? [] : isFirstName(at + 1) ? `${cell},${cells[at + 1]}` : cell));
}

function rowsIn(text: string, delimiter: string): Row[] {
  // Papa Parse takes a quotation mark only at the very start of a cell.
  const { data } = Papa.parse<string[]>(text.replace(/([,;|]) +"/g, '$1"'), { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((raw): Row => {
    const number = next;
    next += raw.join().split('\n').length;
    const cells = (delimiter === ',' ? withNamesWhole(raw) : raw).slice(0, mostColumns).map(tidied);
    return { number, text: cells.filter(Boolean).join(' '), cells };
  });
  return rows.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

function playerAt(cells: string[], columns: PlayerColumns): Player | undefined {
  const at = (index = -1) => cells[index] ?? '';
  const player = playerIn([at(columns.name), at(columns.firstName)].filter(Boolean).join(', '));
  const title = at(columns.title).toUpperCase();
  return (
    player && {
      name: player.name,
      title: isTitle(title) ? title : player.title,
      rating: ratingIn(at(columns.rating)) ?? player.rating,
    }
  );
}

function lineOf({ cells, ...line }: Row, columns: Columns, width: number): Line {
  const at = (index = -1) => cells[index] ?? '';
  if (cells.slice(width).some(Boolean))
    return { ...line, problem: 'has more cells than the header. Put a name that has a comma in quotation marks.' };
  const [white, black] = [playerAt(cells, columns.white), playerAt(cells, columns.black)];
  const board = numberIn(at(columns.board));
  if (!white || !black) {
    const missing = at(columns[white ? 'black' : 'white'].name);
    const isAlone = cells.some(isBye) || (board !== undefined && /^[-–—]*$/.test(missing));
    return { ...line, bye: isAlone ? (white ?? black)?.name : undefined };
  }
  const written = columns.result.map(at).join('-');
  const result = resultIn(written);
  const lostBoard = board === undefined && /\d/.test(at(columns.board));
  const problem =
    (result === undefined && `has “${written}” as its result, which is left out. Write it as 1-0, ½-½ or 0-1.`) ||
    (lostBoard && `has “${at(columns.board)}” as its board, which is left out. Write it as a plain number.`);
  return {
    ...line,
    pairing: { white, black, board, round: numberIn(at(columns.round)), result: result ?? undefined },
    problem: problem || undefined,
  };
}

export function readTable(text: string, delimiter: string): Attempt {
  const all = rowsIn(text, delimiter);
  const headerAt = all.findIndex(({ cells }) => isHeader(cells));
  const header = all[headerAt]?.cells;
  const rows = all.slice(headerAt + 1).filter(({ cells }) => !header || String(cells) !== String(header));
  // A title has fewer cells, and says nothing of the columns.
  const usualWidth = rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const filled = rows.filter(({ cells }) => cells.length >= usualWidth && cells.filter(Boolean).length > 1);
  const columns = columnsOf(
    filled.map(({ cells }) => cells),
    header,
  );
  const hasHeader = header !== undefined;
  if (typeof columns === 'string') return { lines: filled, hasHeader, refusal: columns };
  const width = delimiter === ',' && header ? header.length : mostColumns;
  return { lines: columns ? rows.map((row) => lineOf(row, columns, width)) : [], hasHeader };
}
