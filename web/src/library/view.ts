// The library's tab: search, open, rename and delete, and the ways out and back in.
import type { Reader } from 'chesslens';
import { ask } from '../app/ask.js';
import { partOf } from '../elements.js';
import { saveGames } from '../game/pgn.js';
import { onRecordingDeleted } from '../record/shelf.js';
import { keep } from '../record/store.js';
import { showRows } from '../rows.js';
import { listenToInput } from '../sources.js';
import { count } from '../wording.js';
import { type Entry, kinds } from './items.js';
import { withNotation } from './notation.js';
import { openItem } from './opening.js';
import { drawRow, nameOf, type RowActions } from './row.js';
import { showSafety } from './safety.js';
import { matches } from './search.js';
import { list, load, onChange, remove, rename } from './store.js';
import { backUp, restore } from './transfer.js';

const rowsAtOnce = 20;

const isOn = (shelf: string, { kind, unfinished }: Entry) =>
  shelf === 'all' || (shelf === 'unfinished' ? unfinished : kinds[kind].shelf === shelf);
const gamesAmong = (entries: Entry[]) =>
  entries.filter((entry) => isOn('games', entry) && (entry.notation || entry.due));

export function startLibraryView(panel: HTMLElement, reader: Reader): void {
  const query = partOf<HTMLInputElement>(panel, '[type=search]');
  const [heading, outcome, failure] = [partOf(panel, 'h1'), partOf(panel, '.outcome'), partOf(panel, '.refused')];
  let entries: Entry[] = [];
  let found: Entry[] = [];
  let rowLimit = rowsAtOnce;
  let isRefreshDue = false;
  let isWorking = false;

  const actions: RowActions = {
    async open({ id }) {
      const item = await load(id);
      if (item) openItem(item);
      else failure.textContent = 'The browser could not read that item. Reload the page, and try again.';
    },
    async rename(entry) {
      const dialog = partOf<HTMLDialogElement>(panel, 'dialog');
      const field = Object.assign(partOf<HTMLInputElement>(dialog, 'input'), { value: nameOf(entry) });
      dialog.returnValue = '';
      dialog.showModal();
      field.select();
      await new Promise((resolve) => dialog.addEventListener('close', resolve, { once: true }));
      if (dialog.returnValue) await rename(entry.id, field.value.trim());
    },
    remove: (entry) => removeAll([entry], `“${nameOf(entry)}”`),
  };

  async function removeAll(doomed: Entry[], what: string): Promise<void> {
    if (!(await ask(`Delete ${what} from this device?`, { delete: 'Delete' }))) return;
    for (const { id } of doomed) await remove(id);
  }

  function draw(): void {
    const shelf = partOf<HTMLInputElement>(panel, '[name=shelf]:checked').value;
    found = entries.filter((entry) => isOn(shelf, entry) && matches(entry, query.value));
    const rows = found
      .slice(0, rowLimit)
      .map((entry) => ({ key: entry.id, look: entry, draw: () => drawRow(entry, actions) }));
    showRows(partOf(panel, '.items'), rows, heading);
    const games = gamesAmong(found).length;
    const texts = {
      '.tally': entries.length === 0 ? '' : found.length === 0 ? 'Nothing here matches.' : count(found.length, 'item'),
      '.more': found.length > rowLimit ? 'Show more' : '',
      '.export': games > 0 ? `Export ${count(games, 'game')} as PGN` : '',
      '.remove-all': found.length > 1 ? `Delete these ${found.length}` : '',
    };
    for (const [selector, textContent] of Object.entries(texts)) {
      const part = partOf(panel, selector);
      if (!textContent && part === document.activeElement) heading.focus({ preventScroll: true });
      if (part.textContent !== textContent) part.textContent = textContent;
    }
    partOf(panel, '.empty').hidden = entries.length > 0;
    for (const selector of ['search', '.back-up']) partOf(panel, selector).hidden = entries.length === 0;
  }

  async function refresh(): Promise<void> {
    if (isRefreshDue) return;
    isRefreshDue = true;
    // Changes come in runs, and one drawing serves them all.
    await new Promise(requestAnimationFrame);
    isRefreshDue = false;
    if (!panel.isConnected) return;
    const listed = await list();
    entries = listed;
    draw();
    await showSafety(panel);
    if (!listed.some(({ due }) => due)) return;
    const complete = await withNotations(listed);
    if (entries !== listed) return;
    entries = complete;
    draw();
  }

  const withNotations = (listed: Entry[]) => Promise.all(listed.map((entry) => withNotation(reader, entry)));

  async function exportGames(): Promise<string> {
    const games = await withNotations(gamesAmong(found));
    const written = games.filter(({ notation }) => notation);
    if (written.length > 0) await saveGames(written.map(({ notation }) => notation).reverse());
    const missing = games.filter(({ notation }) => !notation).map(nameOf);
    if (missing.length > 0) throw new Error(`No PGN could be written for ${missing.join(', ')}. Open it to see why.`);
    return '';
  }

  async function perform(doing: string, work: () => Promise<string>): Promise<void> {
    if (isWorking) return;
    [isWorking, outcome.textContent, failure.textContent] = [true, doing, ''];
    try {
      outcome.textContent = await work();
    } catch (error) {
      [outcome.textContent, failure.textContent] = ['', (error as Error).message];
    }
    isWorking = false;
    partOf(panel, '.keeping').scrollIntoView({ block: 'nearest' });
  }

  const clicks: Record<string, () => unknown> = {
    '.more': () => {
      rowLimit += rowsAtOnce;
      draw();
      panel.querySelectorAll<HTMLElement>('[name=open]')[rowLimit - rowsAtOnce]?.focus();
    },
    '.export': () => perform('', exportGames),
    '.remove-all': () => removeAll(found, `these ${found.length} items`),
    '.back-up': () => perform('Making the backup…', () => backUp(reader)),
  };
  for (const [selector, act] of Object.entries(clicks)) partOf(panel, selector).addEventListener('click', act);
  partOf(panel, 'search').addEventListener('input', () => {
    rowLimit = rowsAtOnce;
    draw();
  });
  listenToInput(partOf(panel, '.restore input'), ([file]) => perform('Restoring…', () => restore(file as Blob)));
  onRecordingDeleted(() => keep(undefined, () => {}));
  onChange(refresh);
  panel.addEventListener('shown', refresh);
}
