// Shows the pile, leads from one of its games to the next, and exports them.
import type { Reader } from 'chesslens';
import { ask } from '../../app/ask.js';
import { byId, partOf } from '../../elements.js';
import { saveGames, taggedPgn } from '../../game/pgn.js';
import { showRows } from '../../rows.js';
import { count } from '../../wording.js';
import type { Desk } from '../desk.js';
import { type Game, isFinished, isRead, pagesOf } from '../game.js';
import { dealPages } from './grouping.js';
import { Intake } from './intake.js';
import { startPageViews } from './pages.js';
import type { Pile } from './pile.js';
import { Queue } from './queue.js';
import { rowOf } from './row.js';

const hasMoves = (game: Game) => Boolean(game.sheet?.moves.length);

export function startPileView(reader: Reader, pile: Pile, desk: Desk): Intake {
  const section = byId('pile');
  const [details, summary] = [partOf<HTMLDetailsElement>(section, 'details'), partOf(section, 'summary')];
  const [intake, queue, pages] = [
    new Intake(reader, pile, draw),
    new Queue(reader, pile, () => desk.awaitedId, draw),
    startPageViews(pile),
  ];
  const [next, onward] = [partOf<HTMLButtonElement>(section, '.next'), byId<HTMLButtonElement>('onward')];
  let isDrawingDue = false;

  function review(id: string): void {
    details.open = false;
    byId('left-out').replaceChildren();
    desk.open(pile.get(id) as Game);
    (next.disabled ? summary : next).focus({ preventScroll: true });
  }

  function tally(): string {
    const { games } = pile;
    const amount = (number: number, what: string) => (number > 0 ? [`${number} ${what}`] : []);
    const parts = [
      ...(intake.waiting > 0 ? [`opening ${count(intake.waiting, 'file')}`] : []),
      ...amount(games.filter(({ sheet, failure }) => !sheet && !failure).length, 'to read'),
      ...amount(games.filter((game) => isRead(game) && !isFinished(game)).length, 'to check'),
      ...amount(games.filter(({ failure }) => failure).length, 'unreadable'),
    ];
    return parts.join(', ') || 'all read, no doubts';
  }

  function drawNow(): void {
    isDrawingDue = false;
    const { games } = pile;
    const shownId = desk.shownId;
    const setting = { pile, pages, review, shownId, readingId: queue.reading?.id };
    showRows(
      partOf(section, 'ol'),
      games.map((game, index) => rowOf(game, index, setting)),
      summary,
    );
    pages.tidy();
    section.hidden = games.length + intake.waiting === 0;
    byId('scoresheet-view').classList.toggle('has-pile', !section.hidden);
    const place = games.findIndex(({ id }) => id === shownId) + 1;
    const texts = {
      'summary strong': place > 0 ? `Game ${place} of ${games.length}` : `Pile of ${count(games.length, 'game')}`,
      'summary small': tally(),
      '.halted p': queue.trouble,
    };
    for (const [selector, text] of Object.entries(texts)) {
      if (partOf(section, selector).textContent !== text) partOf(section, selector).textContent = text;
    }
    partOf(section, '.halted').hidden = !queue.trouble;
    partOf<HTMLButtonElement>(section, '.export').disabled = !games.some(hasMoves);
    for (const button of [next, onward]) button.disabled = !nextGame();
  }

  // A file of many pages brings its games all at once, and one drawing serves them.
  function draw(): void {
    if (!isDrawingDue) queueMicrotask(drawNow);
    isDrawingDue = true;
  }

  function nextGame(): Game | undefined {
    const at = pile.games.findIndex(({ id }) => id === desk.shownId);
    return [...pile.games.slice(at + 1), ...pile.games.slice(0, Math.max(at, 0))].find(({ failure }) => !failure);
  }

  async function exportGames(): Promise<void> {
    const games = pile.games.filter(isRead).filter(hasMoves);
    const [missing, doubted] = [pile.games.length - games.length, games.filter((game) => !isFinished(game)).length];
    const note = partOf(section, '.exported');
    note.textContent = '';
    try {
      const pgns = await Promise.all(games.map(({ sheet: { pgn }, tags }) => taggedPgn(reader, { pgn }, tags)));
      if (!(await saveGames(pgns))) return;
    } catch (error) {
      note.textContent = `Nothing was exported. ${(error as Error).message}`;
      return;
    }
    note.textContent = [
      `Exported ${count(games.length, 'game')}${doubted > 0 ? `, ${doubted} of them with moves still in doubt` : ''}.`,
      missing > 0 ? `Left out ${count(missing, 'game')} with no moves read.` : '',
    ].join(' ');
  }

  async function putAway(): Promise<void> {
    const question = `Put away these ${count(pile.games.flatMap(pagesOf).length, 'page')}? Their games stay in the library.`;
    if (!(await ask(question, { yes: 'Put them away' }))) return;
    for (const game of pile.games) pile.put({ ...game, pile: undefined });
    partOf(section, '.exported').textContent = '';
    byId('left-out').replaceChildren();
    byId('pile-files').focus();
  }

  const clicks: Record<string, () => unknown> = {
    '.export': exportGames,
    '.away': putAway,
    '.halted button': () => queue.run(),
    '.deal button': () => {
      const [own = 1, other = 0] = partOf<HTMLSelectElement>(section, '.deal select').value.split('+').map(Number);
      dealPages(pile, own, other);
    },
  };
  for (const [selector, act] of Object.entries(clicks)) partOf(section, selector).addEventListener('click', act);
  for (const button of [next, onward]) button.addEventListener('click', () => review(nextGame()?.id as string));
  desk.onChange = draw;
  return intake;
}
