// The page: one reader, and a view for each kind of picture.
import { createReader } from 'chesslens';
import { showBoardProgress, startBoardView } from './board/view.js';
import { byId } from './elements.js';
import { showTroubles } from './library/trouble.js';
import { Notices } from './notices.js';
import { panelTab } from './panel.js';
import { returnToRecording } from './record/resume.js';
import { sheetTab } from './sheet/tab.js';
import { acceptDrops } from './sources.js';

const notices = {
  board: { showProgress: showBoardProgress },
  scoresheet: new Notices(byId('scoresheet-view'), 'Reading the scoresheet…'),
};
const reader = await createReader({
  onProgress(progress) {
    for (const view of Object.values(notices)) view.showProgress(progress);
  },
});

const tabs: Record<string, (isShown: boolean) => void> = {
  board(isShown) {
    byId('board-view').hidden = !isShown;
  },
  scoresheet: sheetTab(reader, notices.scoresheet),
  record: panelTab('record', async () => {
    const { startRecordView } = await import('./record/view.js');
    return (panel) => startRecordView(panel, reader);
  }),
  library: panelTab('library', async () => {
    const { startLibraryView } = await import('./library/view.js');
    return (panel) => startLibraryView(panel, reader);
  }),
};
const engines: Record<string, Parameters<typeof reader.preload>[0]> = {
  board: 'board',
  scoresheet: 'scoresheet',
  record: 'recorder',
};

function showView(): void {
  const shown = Object.keys(tabs).find((name) => location.hash === `#${name}`) ?? 'board';
  for (const [name, show] of Object.entries(tabs)) {
    show(name === shown);
    document.querySelector(`nav [href="#${name}"]`)?.setAttribute('aria-current', name === shown ? 'page' : 'false');
  }
  // The reader loads while the player is still finding a photo. If that fails, the first reading tries again and says why.
  if (engines[shown]) reader.preload(engines[shown]).catch(() => undefined);
}

acceptDrops();
showTroubles();
startBoardView(reader);
// This comes first, so that the way back to a recording does not pass the board's tab and fetch its models.
await returnToRecording();
addEventListener('hashchange', showView);
showView();
