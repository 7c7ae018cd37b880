// Makes boards of what the player brings: pictures, which are read one at a time, a FEN, or an item of the library.
import type { PositionDescription, Reader } from 'chesslens';
import { byId, partOf } from '../elements.js';
import type { Item } from '../library/store.js';
import type { Board } from './board.js';
import { openBook } from './book.js';
import { startDesk } from './desk.js';
import { type Job, readJob } from './job.js';
import { whileBusy } from './notices.js';
import { chooseSet, withOwnSet } from './own-set.js';
import { blank, setUpWith, startPieces, withFen } from './position.js';
import { Tile } from './tray.js';

export interface Intake {
  /** Resolves once one of them is shown, or none can be. The others are read meanwhile. */
  read(files: Blob[]): Promise<void>;
  setUp(typed?: PositionDescription): void;
  open(item: Item): void;
}

export function startIntake(plainReader: Reader): Intake {
  const reader = withOwnSet(plainReader);
  const desk = startDesk(reader);

  async function readFile(job: Job): Promise<void> {
    // A file that does not open fails again when it is read, and that says why.
    const pageCount = await reader.countPages(job.file).catch(() => 1);
    return pageCount > 1 ? openBook(reader, desk, job, pageCount) : readJob(reader, desk, job);
  }

  // Asked for all at once, the first board would wait until every picture is decoded.
  async function readInOrder(jobs: Job[]): Promise<void> {
    for (const job of jobs) await readFile(job);
  }

  function read(files: Blob[]): Promise<void> {
    return new Promise((resolve) => {
      let isShown = false;
      function offer(board: Board): void {
        if (!isShown) desk.show(board);
        isShown = true;
        resolve();
      }
      const jobs = files.map((file): Job => {
        const title = (file instanceof File && file.name) || 'Position';
        const retry = () => whileBusy(read([file]), true);
        return { file, title, tile: new Tile(title), offer, isQuiet: () => isShown, retry };
      });
      readInOrder(jobs).then(resolve);
    });
  }

  return {
    read,
    setUp(typed) {
      desk.show(desk.add('Position', null, typed ? withFen(blank, typed) : setUpWith(blank, startPieces)));
      partOf(byId('diagram'), '[tabindex="0"]').focus({ preventScroll: true });
    },
    open: (item) => (item.kind === 'set' ? chooseSet(item) : desk.open(item)),
  };
}
