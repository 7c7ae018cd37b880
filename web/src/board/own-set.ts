// The chess set that the reader has learned: of the library's profiles, the one that was saved or opened last.
import type { Reader, SetProfile } from 'chesslens';
import { byId } from '../elements.js';
import { type Item, keep, list, load, newId, onChange, remove } from '../library/store.js';
import type { Board } from './board.js';
import { descriptionOf } from './description.js';
import { changedSquares, openDoubts, startPieces } from './position.js';

async function profileInUse(): Promise<Item | undefined> {
  const entry = (await list()).find(({ kind }) => kind === 'set');
  return entry && load(entry.id);
}

const keepSet = (id: string, data: unknown) =>
  keep({ id, kind: 'set', title: 'My chess set', notation: '', unfinished: false, data, files: [] });

/** The reader, with the set in use in mind. */
export function withOwnSet(reader: Reader): Reader {
  const set = async () => (await profileInUse())?.data as SetProfile | undefined;
  return {
    ...reader,
    readBoard: async (picture, options) => reader.readBoard(picture, { ...options, set: await set() }),
    readBoards: async (picture, options) => reader.readBoards(picture, { ...options, set: await set() }),
  };
}

async function showSetInUse(): Promise<void> {
  const known = await profileInUse();
  byId('set-in-use').hidden = !known;
  byId('set-name').textContent = known ? known.name || known.title : '';
}

export async function chooseSet({ id, data }: Item): Promise<void> {
  await keepSet(id, data);
  await showSetInUse();
}

/** What it returns is to be called whenever the open board changes. */
export function startSetLearning(reader: Reader, current: () => Board): () => void {
  const [learn, learnAnother, note] = [byId('learn-set'), byId('learn-other-set'), byId('set-learned')];
  let isLearning = false;

  function show(): void {
    const { photo, position } = current();
    const isStart = changedSquares(position.pieces, startPieces).length === 0;
    const isChecked = position.checked.length > 0 && openDoubts(position).length === 0;
    byId('own-set').hidden = !(photo && position.sight && !position.sight.diagram && (isStart || isChecked));
    if (!isLearning) note.textContent = 'If every piece is right, the reader can learn this set, and read it better.';
  }

  async function showButtons(): Promise<void> {
    await showSetInUse();
    learnAnother.hidden = byId('set-in-use').hidden;
    learn.textContent = learnAnother.hidden ? 'Learn my set' : 'Add to my set';
  }

  async function teach(isAnother: boolean): Promise<string> {
    const { photo, position } = current();
    const known = isAnother ? undefined : await profileInUse();
    const { fen } = await descriptionOf(reader, position);
    // The reader turns the picture to fit the position, whichever way the player has entered it.
    const corners = position.sight && Object.values(position.sight.corners);
    const samples = photo ? [{ picture: photo.blob, fen, corners: corners ?? undefined }] : [];
    const profile = await reader.learnSet(samples, known?.data as SetProfile | undefined);
    return (await keepSet(known?.id ?? newId(), profile))
      ? 'Learned. Your next photos are read with this set in mind.'
      : 'The set was not saved. It is used until you close this page.';
  }

  for (const button of [learn, learnAnother]) {
    button.addEventListener('click', async () => {
      if (isLearning) return;
      isLearning = true;
      note.textContent = 'Learning…';
      const outcome = await teach(button === learnAnother).catch(
        (error) => `The set was not learned. ${error.message.replace(/^samples\[0]: /, '')}`,
      );
      await showButtons();
      note.textContent = outcome;
      isLearning = false;
    });
  }
  byId('forget-set').addEventListener('click', async () => {
    const known = await profileInUse();
    byId('photo').focus();
    if (known) await remove(known.id);
  });
  onChange((_, isOwn) => isOwn || showButtons());
  showButtons();
  return show;
}
