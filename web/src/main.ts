// The page: takes a photo in, and shows its reading or why there is none.
import { type BoardReading, ChesslensError, createReader, type Progress, type ReadBoardOptions } from 'chesslens';
import { byId } from './elements.js';
import { drawOverlay, type ShownPhoto } from './overlay.js';
import { showReading } from './result.js';
import { listenForPhotos } from './sources.js';

type Choices = Omit<ReadBoardOptions, 'signal'>;

const progress = byId<HTMLProgressElement>('progress');
const reader = createReader({ onProgress: showProgress });

let shown: { file: Blob; photo: ShownPhoto; reading: BoardReading; choices: Choices } | undefined;
let attempt = new AbortController();
let retry = () => {};

function showProgress({ loaded, total }: Progress): void {
  const loading = loaded < total;
  byId('status').textContent = loading ? 'Loading the reader…' : 'Reading the board…';
  if (loading) progress.value = loaded / total;
  else progress.removeAttribute('value');
}

async function displayable(file: Blob): Promise<ShownPhoto> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
  return { url: image.src, width: image.naturalWidth, height: image.naturalHeight };
}

function showFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : 'The photo could not be shown.';
  byId('failure').hidden = false;
  byId('failure-text').textContent = shown ? `${message} Your last reading is still below.` : message;
  byId('retry').hidden = !(error instanceof ChesslensError && error.code === 'asset-load');
  byId('failure').scrollIntoView({ block: 'nearest' });
}

/** A newer photo takes over from one that is still being read. A failure leaves the last reading in place. */
async function read(source: Blob | Promise<Blob>, choices: Choices = {}): Promise<void> {
  attempt.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  retry = () => read(source, choices);
  const isNew = source !== shown?.file;
  byId('failure').hidden = true;
  byId('busy').hidden = !isNew;
  byId('result').ariaBusy = 'true';
  if (isNew) byId('busy').scrollIntoView({ block: 'nearest' });
  try {
    const file = await source;
    const reading = await (await reader).readBoard(file, { ...choices, signal });
    const photo = shown && !isNew ? shown.photo : await displayable(file);
    if (signal.aborted) return isNew ? URL.revokeObjectURL(photo.url) : undefined;
    if (shown && isNew) URL.revokeObjectURL(shown.photo.url);
    shown = { file, photo, reading, choices };
    drawOverlay(byId<SVGElement>('overlay'), photo, reading);
    showReading(reading);
    byId('result').hidden = false;
    document.body.classList.add('has-result');
    if (isNew) scrollTo({ top: 0 });
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  } finally {
    if (!signal.aborted) {
      byId('busy').hidden = true;
      byId('result').ariaBusy = 'false';
    }
  }
}

listenForPhotos(read);
byId('retry').addEventListener('click', () => retry());
byId('turn').addEventListener('change', (event) => {
  const turn = (event.target as HTMLInputElement).value as 'w' | 'b';
  if (shown) read(shown.file, { ...shown.choices, turn });
});
byId('rotate').addEventListener('click', () => {
  if (!shown) return;
  const { a8, h8, h1, a1 } = shown.reading.corners;
  read(shown.file, { ...shown.choices, corners: { a8: a1, h8: a8, h1: h8, a1: h1 } });
});

// The reader loads while the player is still finding a photo. If that fails, the first reading tries again and says why.
reader.then((started) => started.preload('board')).catch(() => undefined);
