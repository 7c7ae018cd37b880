// Scores the reading of a whole book.
import { join } from 'node:path';
import { createReader } from 'chesslens';
import { dataFolder, setLabels } from '../../data.mjs';
import { markdownTable } from '../../table.mjs';

/** Its problems are numbered from 1, and each is for White to solve. */
export async function evaluateBook() {
  const labels = setLabels(join(dataFolder, 'diagrams/book'));
  const reader = await createReader();
  const totals = {
    pages: 0,
    diagrams: 0,
    found: 0,
    exact: 0,
    misreads: 0,
    'with their number': 0,
    'White, not assumed': 0,
  };
  for await (const { page, boards } of reader.readBook(labels[0].path)) {
    totals.pages++;
    totals.found += boards.length;
    for (const [index, fen] of (labels.find((label) => label.page === page)?.fens ?? []).entries()) {
      const reading = boards.at(index);
      const [placement, turn] = reading?.fen.split(' ') ?? [];
      totals.diagrams++;
      totals.exact += Number(placement === fen);
      totals.misreads += Number(placement !== fen && reading?.reliable === true);
      totals['with their number'] += Number(Number(reading?.label?.match(/\d+/)) === totals.diagrams);
      totals['White, not assumed'] += Number(turn === 'w' && reading?.turnFrom !== 'assumed');
    }
  }
  await reader.dispose();
  console.log(`${markdownTable([totals])}\n`);
}
