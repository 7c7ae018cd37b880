// The panel that shows a reading.
import type { BoardReading } from 'chesslens';
import { copiesField } from '../copy.js';
import { drawDiagram } from '../diagram.js';
import { byId, element } from '../elements.js';
import { doubtsOf } from './doubts.js';

const fen = byId<HTMLTextAreaElement>('fen');
const resetCopy = copiesField(byId('copy'), fen);

export function showReading(reading: BoardReading): void {
  drawDiagram(byId('diagram'), reading.fen, { doubtful: reading.doubtful });
  byId('count').textContent = `${reading.count} ${reading.count === 1 ? 'piece' : 'pieces'}`;
  byId('verdict').textContent = reading.reliable ? 'Looks right' : 'Worth a check';
  byId('verdict').classList.toggle('clear', reading.reliable);
  byId('doubts').replaceChildren(...doubtsOf(reading).map((textContent) => element('li', { textContent })));
  for (const side of byId('turn').querySelectorAll('input')) side.checked = reading.fen.split(' ')[1] === side.value;
  fen.value = reading.fen;
  resetCopy();

  // Lichess's analysis board refuses an illegal position, and its editor takes any.
  const legal = !reading.warnings.includes('illegal-position');
  const path = reading.fen.replaceAll(' ', '_');
  byId<HTMLAnchorElement>('lichess').href = `https://lichess.org/${legal ? 'analysis/standard' : 'editor'}/${path}`;
  byId<HTMLAnchorElement>('editor').href = `https://lichess.org/editor/${path}`;
  byId('editor').hidden = !legal;
}
