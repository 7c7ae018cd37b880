// Takes a photo of a board in, and shows its reading.
import type { BoardReading, ReadBoardOptions, Reader } from 'chesslens';
import { byId } from '../elements.js';
import type { Notices } from '../notices.js';
import { listenForPhotos } from '../sources.js';
import { drawOverlay, type ShownPhoto } from './overlay.js';
import { showReading } from './result.js';

type Choices = Omit<ReadBoardOptions, 'signal'>;

async function displayable(file: Blob): Promise<ShownPhoto> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
  return { url: image.src, width: image.naturalWidth, height: image.naturalHeight };
}

export function startBoardView(reader: Reader, notices: Notices): void {
  let shown: { file: Blob; photo: ShownPhoto; reading: BoardReading; choices: Choices } | undefined;

  async function read(file: Blob, choices: Choices, signal: AbortSignal): Promise<void> {
    const isNew = file !== shown?.file;
    const reading = await reader.readBoard(file, { ...choices, signal });
    const photo = shown && !isNew ? shown.photo : await displayable(file);
    if (signal.aborted) return isNew ? URL.revokeObjectURL(photo.url) : undefined;
    if (shown && isNew) URL.revokeObjectURL(shown.photo.url);
    shown = { file, photo, reading, choices };
    drawOverlay(byId<SVGElement>('overlay'), photo, reading);
    showReading(reading);
  }

  function readAgain(change: Choices): void {
    if (!shown) return;
    const { file, choices } = shown;
    notices.run((signal) => read(file, { ...choices, ...change }, signal), { quick: true });
  }

  listenForPhotos(byId('board-view'), (photos) =>
    notices.run(async (signal) => read((await photos)[0] as Blob, {}, signal)),
  );
  byId('turn').addEventListener('change', (event) =>
    readAgain({ turn: (event.target as HTMLInputElement).value as 'w' | 'b' }),
  );
  byId('rotate').addEventListener('click', () => {
    if (!shown) return;
    const { a8, h8, h1, a1 } = shown.reading.corners;
    readAgain({ corners: { a8: a1, h8: a8, h1: h8, a1: h1 } });
  });
}
