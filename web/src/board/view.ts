// The Board tab's front door. The editor's code is fetched only when there is something to edit.
import type { Reader } from 'chesslens';
import { byId } from '../elements.js';
import { whenOpened } from '../library/opening.js';
import { offerReload } from '../panel.js';
import { listenForPhotos } from '../sources.js';
import type { Intake } from './intake.js';
import { dismiss, showFailure, whileBusy } from './notices.js';

export { showBoardProgress } from './notices.js';

export function startBoardView(reader: Reader): void {
  const view = byId('board-view');
  let intake: Intake | undefined;

  function withIntake(work: (loaded: Intake) => unknown, isLong = false): void {
    dismiss();
    const start = ({ startIntake }: typeof import('./intake.js')) => {
      intake ??= startIntake(reader);
      return work(intake);
    };
    whileBusy(import('./intake.js').then(start, offerReload), isLong).catch(showFailure);
  }

  listenForPhotos(view, (photos) => {
    // They may fail to arrive before there is anything to wait for them.
    Promise.resolve(photos).catch(() => undefined);
    withIntake(async ({ read }) => read(await photos), true);
  });
  for (const kind of ['position', 'set'] as const) whenOpened(kind, (item) => withIntake(({ open }) => open(item)));
  byId('set-up').addEventListener('click', () => withIntake(({ setUp }) => setUp()));
  addEventListener('paste', ({ clipboardData, target }) => {
    if (view.hidden || clipboardData?.files.length || (target as Element).closest?.(':read-write, dialog')) return;
    const text = clipboardData?.getData('text/plain').trim();
    if (!text) return;
    const opening = reader.describePosition(text).then((typed) => withIntake(({ setUp }) => setUp(typed)));
    whileBusy(opening).catch((error) => showFailure(error, { name: 'The pasted text' }));
  });
}
