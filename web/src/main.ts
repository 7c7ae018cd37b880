// The page: one reader, and a view for each kind of picture.
import { createReader } from 'chesslens';
import { startBoardView } from './board/view.js';
import { byId } from './elements.js';
import { Notices } from './notices.js';
import { startSheetView } from './sheet/view.js';
import { acceptDrops } from './sources.js';

const notices = {
  board: new Notices(byId('board-view'), 'Reading the board…'),
  scoresheet: new Notices(byId('scoresheet-view'), 'Reading the scoresheet…'),
};
const reader = await createReader({
  onProgress(progress) {
    for (const view of Object.values(notices)) view.showProgress(progress);
  },
});

function showView(): void {
  const shown = location.hash === '#scoresheet' ? 'scoresheet' : 'board';
  for (const name of Object.keys(notices)) {
    byId(`${name}-view`).hidden = name !== shown;
    document.querySelector(`nav [href="#${name}"]`)?.setAttribute('aria-current', name === shown ? 'page' : 'false');
  }
  // The reader loads while the player is still finding a photo. If that fails, the first reading tries again and says why.
  reader.preload(shown).catch(() => undefined);
}

acceptDrops();
startBoardView(reader, notices.board);
startSheetView(reader, notices.scoresheet);
addEventListener('hashchange', showView);
showView();
