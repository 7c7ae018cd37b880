// The way back into a recording when the page opens. It runs before the first paint, so it loads the rest only on need.
import { pause } from '../../elements/parts/pause.js';
import { routeOf } from '../shell/routes.js';
import { screenNamed } from '../shell/screens.js';
import { list, load } from '../store/store.js';
import { isInProgress } from './in-progress.js';
import type { RecordScreen } from './record-screen.js';

// A database that does not answer must not hold up the page.
const patienceMs = 1500;

/** Resolves to whether there was one. A browser that cannot list its databases has to look. */
async function takeEarlierRecording(): Promise<boolean> {
  const databases = await indexedDB.databases?.();
  if (databases?.every(({ name }) => name !== 'chesslens-recording')) return false;
  return (await import('./earlier-recording.js')).moveToLibrary();
}

async function brokenOff(isWanted: boolean): Promise<string | undefined> {
  const wasMoved = await takeEarlierRecording().catch(() => false);
  const id = (isWanted || wasMoved) && (await list()).find(({ current }) => current)?.id;
  return id && isInProgress(Object((await load(id))?.data)) ? id : undefined;
}

/**
 * Goes on with a recording that a reload or a closed page broke off, unless a link asked for another tab. After a reload on
 * an item or an analysis, it goes on behind that.
 */
export async function returnToRecording(): Promise<void> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const { screen, path } = routeOf(location.hash);
  const isWanted = !location.hash || screen === 'record' || visit?.type === 'reload';
  const found = brokenOff(isWanted);
  const mayLead = isWanted && !path && screen !== 'analysis';
  // The record tab must not look for its game before that is in the library.
  const early = mayLead || screen === 'record' ? await Promise.race([found, pause(patienceMs)]) : undefined;
  if (early && mayLead) location.replace('#record');
  found.then(async (id) => {
    const isOnView = screen === 'record' ? !path || path === id : mayLead;
    if (id) ((await screenNamed('record')) as RecordScreen | undefined)?.goOnWith(id, { takesOver: isOnView });
  });
}
