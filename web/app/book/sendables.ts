// A book's diagrams as Send takes them: in the book's order, each with its place, its label and its doubts.
import type { Reader } from 'chesslens';
import { descriptionOf } from '../../elements/board/description.js';
import { inBatches } from '../../elements/parts/batches.js';
import type { Sendable } from '../send/sendable.js';
import { doubtsOf, keyOf, placeOf, positionOf } from './diagram.js';
import { type EditedBook, isRead, keptDiagrams } from './edited-book.js';
import { sideNames } from './edits.js';

const mostPagesNamed = 8;

/** Such as "Pages 3, 7 could not be read.", or nothing. */
export function failedPagesOf({ failures: { length }, failures }: EditedBook): string {
  if (length === 0) return '';
  const named = failures.slice(0, mostPagesNamed).map(({ page }) => page);
  const more = length > named.length ? ` and ${length - named.length} more` : '';
  return `${length > 1 ? 'Pages' : 'Page'} ${named.join(', ')}${more} could not be read.`;
}

function gapsOf(book: EditedBook): string {
  const unread = isRead(book) ? '' : `The book has not been read from page ${book.nextPage} on.`;
  return `${unread} ${failedPagesOf(book)}`.trim();
}

export function sendablesOf(reader: Reader, name: string, book: EditedBook): Promise<Sendable[]> {
  const source = { name, gaps: gapsOf(book) };
  return inBatches(keptDiagrams(book), async (diagram) => {
    const correction = book.corrections[keyOf(diagram)];
    const [position, { squares, turn, whole }] = [positionOf(diagram, correction), doubtsOf(diagram, correction)];
    const { fen, faults } = await descriptionOf(reader, position);
    return {
      kind: 'position',
      title: `${name}, ${placeOf(diagram)}`,
      notation: fen,
      doubtful: whole && squares.length === 0 ? ['the position'] : squares,
      remarks: [
        ...((whole && position.sight?.warnings) || []),
        ...(faults.length > 0 ? ['illegal-position'] : []),
        ...(turn ? [`${sideNames[position.turn]} to move is assumed`] : []),
      ],
      label: diagram.sight.label ?? undefined,
      book: source,
    };
  });
}
