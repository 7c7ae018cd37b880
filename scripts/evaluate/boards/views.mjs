// Scores the reading of one position from several photos, and from a viewfinder's sweep.
import { createReader } from 'chesslens';
import { markdownTable, shown } from '../../table.mjs';
import { heldOutLabels, renderedBoard } from './held-out.mjs';
import { figuresOver, score, summarise } from './metrics.mjs';
import { allowRefusal } from './read.mjs';

/** @import { BoardReading } from 'chesslens' */
/** @import { Label } from '../../data.mjs' */

/** @param {{ label: Label, reading: BoardReading | undefined }[]} results */
function figuresOf(results) {
  const all = summarise(results.map(({ label, reading }) => score(label, reading)));
  return {
    boards: all.photos,
    exact: all.exact,
    'wrong squares': shown(all.wrongSquares, 2),
    reliable: all.reliable,
    misreads: all.misreads,
    doubtful: shown(all.doubtful, 1),
    'wrong in doubtful': shown(all.wrongInDoubtful, 0, '%'),
  };
}

/** @param {Label[]} real */
export async function evaluateViews(real) {
  const firsts = await heldOutLabels('models.render', 'held_out', renderedBoard);
  const seconds = await heldOutLabels('models.render.held_out', 'held_out_second', renderedBoard);
  const rendered = seconds.map((second) => [...firsts.filter(({ file }) => file === second.file), second]);
  const pairs = real.flatMap((one, index) => real.slice(index + 1).map((other) => [one, other]));
  const groups = {
    'real, one position': pairs.filter(([one, other]) => one.group === other.group),
    'real, one set and two positions': pairs.filter(
      ([one, other]) => one.scene === other.scene && one.fen !== other.fen,
    ),
    'rendered, one position': rendered,
  };
  const reader = await createReader();
  const rows = [];
  for (const [name, lists] of Object.entries(groups)) {
    const results = [];
    for (const views of lists)
      results.push({
        label: views[0],
        reading: await reader.readBoard(views.map(({ path }) => path)).catch(allowRefusal),
      });
    const differ = results.filter(({ reading }) => reading?.warnings.includes('views-differ')).length;
    rows.push({ 'pairs of photos': name, ...figuresOf(results), 'warn `views-differ`': differ });
  }
  await reader.dispose();
  console.log(`${markdownTable(rows)}\n`);
}

/** A sweep ends when it has settled, as it does in the page. */
export async function evaluateSweeps() {
  const frames = await heldOutLabels('models.render.held_out', 'held_out_sweeps', renderedBoard);
  frames.sort((one, other) => (one.timeMs ?? 0) - (other.timeMs ?? 0));
  const reader = await createReader();
  const results = [];
  for (const sweep of new Set(frames.map(({ group }) => group))) {
    const viewfinder = await reader.startViewfinder();
    let last;
    for (const label of frames.filter(({ group }) => group === sweep)) {
      const { board, settled } = await viewfinder.push(label.path, { timeMs: label.timeMs });
      last = { label, reading: board ?? undefined, settled };
      if (settled) break;
    }
    if (last) results.push(last);
    await viewfinder.dispose();
  }
  await reader.dispose();
  const { mean } = figuresOver(results);
  const settle = mean(({ settled }) => settled);
  const seconds = mean(({ settled, label }) => (settled ? (label.timeMs ?? 0) / 1000 : undefined));
  const row = { ...figuresOf(results), settle: shown(settle, 0, '%'), 'after seconds': shown(seconds, 1) };
  console.log(`${markdownTable([row])}\n`);
}
