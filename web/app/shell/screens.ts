// Loads each screen when it is first wanted, and hands it the pictures that are meant for it.
import type { Reader } from 'chesslens';
import { sharedReader } from '../../elements/parts/reader.js';
import { ask, offerReload } from './ask.js';
import { go, lastRoute, type ScreenName } from './routes.js';
import type { Screen } from './screen.js';

const loaders: Record<ScreenName, () => Promise<new () => Screen>> = {
  board: async () => (await import('../board/board-screen.js')).BoardScreen,
  scoresheet: async () => (await import('../scoresheet/scoresheet-screen.js')).ScoresheetScreen,
  record: async () => (await import('../record/record-screen.js')).RecordScreen,
  library: async () => (await import('../library/library-screen.js')).LibraryScreen,
  analysis: async () => (await import('../analysis/analysis-screen.js')).AnalysisScreen,
};

const models: Partial<Record<ScreenName, Parameters<Reader['preload']>[0]>> = {
  board: 'photo',
  scoresheet: 'scoresheet',
  record: 'recorder',
};

const screens = new Map<ScreenName, Promise<Screen>>();

async function start(name: ScreenName): Promise<Screen> {
  const [Kind, reader] = await Promise.all([loaders[name](), sharedReader()]);
  return Object.assign(new Kind(), { reader, route: lastRoute(name) });
}

/** Undefined if its code did not load, of which the user has then been told. */
export async function screenNamed(name: ScreenName): Promise<Screen | undefined> {
  if (!screens.has(name)) screens.set(name, start(name));
  const screen = await screens.get(name)?.catch(offerReload);
  // The reader loads while the player is still finding a photo. If that fails, the first reading tries again and says why.
  if (models[name]) screen?.reader.preload(models[name]).catch(() => undefined);
  return screen;
}

/** For files that came with no tab to go by. A PDF may be a book or a scanner's pile, so the player is always asked. */
export async function offerPictures(files: File[]): Promise<void> {
  const kind = files.every(({ type }) => type === 'application/pdf') ? 'PDF' : 'picture';
  const question = `What ${files.length > 1 ? `do these ${files.length} ${kind}s` : `does this ${kind}`} show?`;
  const name = await ask(question, { board: 'A board', scoresheet: 'A scoresheet' });
  if (!name) return;
  go(lastRoute(name).hash);
  (await screenNamed(name))?.receive?.(files);
}
