// Every way that photos can arrive: chosen, taken, dropped, pasted, shared from another app, or a sample.
import { ask } from './app/ask.js';

type Photos = Blob[] | Promise<Blob[]>;

const readingTabs = { board: 'A board', scoresheet: 'A scoresheet' };
type Tab = keyof typeof readingTabs;

const listeners = new Map<Tab, (photos: Photos) => void>();
// A view's code may load only once its tab is shown.
const waiting = new Map<Tab, Photos>();

function tabOf(view: Element | null): Tab | undefined {
  return (Object.keys(readingTabs) as Tab[]).find((tab) => view?.closest(`#${tab}-view`));
}

function deliver(tab: Tab, photos: Photos): void {
  const listener = listeners.get(tab);
  if (listener) listener(photos);
  else waiting.set(tab, photos);
}

export function listenToInput(input: HTMLInputElement, onPhotos: (photos: Blob[]) => void): void {
  const take = () => {
    if (input.files?.length) onPhotos([...input.files]);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  };
  input.addEventListener('change', take);
  // The player may have been quicker than the script.
  queueMicrotask(take);
}

/** There is always at least one photo. A sample's picture is in `thumbnails/`, under the name that it has in `samples/`. */
export function listenForPhotos(view: HTMLElement, onPhotos: (photos: Photos) => void): void {
  for (const input of view.querySelectorAll<HTMLInputElement>('.sources input')) listenToInput(input, onPhotos);
  for (const sample of view.querySelectorAll<HTMLImageElement>('.samples img')) {
    sample.parentElement?.addEventListener('click', () => onPhotos(fetchSample(sample.src.split('/').pop() ?? '')));
  }

  const tab = tabOf(view);
  if (!tab) return;
  listeners.set(tab, onPhotos);
  const early = waiting.get(tab);
  waiting.delete(tab);
  if (early) queueMicrotask(() => onPhotos(early));
}

async function fetchSample(name: string): Promise<Blob[]> {
  const response = await fetch(`samples/${name}`).catch(() => undefined);
  if (!response?.ok) throw new Error('The sample could not be loaded. Check the connection.');
  return [await response.blob()];
}

/** For files that came with no tab to go by. A PDF may be a book or a scanner's pile, so the player is always asked. */
export async function offerPhotos(files: Blob[]): Promise<void> {
  const kind = files.every(({ type }) => type === 'application/pdf') ? 'PDF' : 'picture';
  const question = `What ${files.length > 1 ? `do these ${files.length} ${kind}s` : `does this ${kind}`} show?`;
  const tab = await ask(question, readingTabs);
  if (!tab) return;
  if (location.hash !== `#${tab}`) {
    location.hash = tab;
    await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  }
  deliver(tab, files);
}

/** What is dropped or pasted goes to the view that is showing. One that takes other files prevents the event's default. */
export function acceptDrops(): void {
  const shownTab = () => tabOf(document.querySelector('main:not([hidden])'));
  const receive = (files: File[]) => {
    const tab = shownTab();
    if (tab) deliver(tab, files);
    else offerPhotos(files);
  };

  let isFromThisPage = false;
  addEventListener('dragstart', (event) => {
    isFromThisPage = !event.defaultPrevented;
  });
  addEventListener('dragend', () => {
    isFromThisPage = false;
  });
  const isForUs = (event: DragEvent) =>
    !isFromThisPage && !event.defaultPrevented && (shownTab() || event.dataTransfer?.types.includes('Files'));

  addEventListener('dragover', (event) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  for (const type of ['dragleave', 'drop']) addEventListener(type, () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) return receive(files);
    const refusal = new Error('That was not a file. Save the picture first, or copy and paste it.');
    deliver(shownTab() ?? 'board', Promise.reject(refusal));
  });

  addEventListener('paste', ({ clipboardData, target, defaultPrevented }) => {
    // A spreadsheet copies a name both as text and as a picture.
    const isTyping = (target as Element).matches?.(':read-write') && clipboardData?.types.includes('text/plain');
    if (!defaultPrevented && !isTyping && clipboardData?.files.length) receive([...clipboardData.files]);
  });
}
