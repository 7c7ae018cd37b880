// The handwriting that the reader has learned: of the library's profiles, the one that was saved or opened last.
import type { Handwriting, Reader, Scoresheet } from 'chesslens';
import { byId } from '../elements.js';
import { whenOpened } from '../library/opening.js';
import { type Item, keep, list, load, newId, onChange, remove } from '../library/store.js';

async function profileInUse(): Promise<Item | undefined> {
  const entry = (await list()).find(({ kind }) => kind === 'handwriting');
  return entry && load(entry.id);
}

const keepHandwriting = (id: string, data: unknown) =>
  keep({ id, kind: 'handwriting', title: 'My handwriting', notation: '', unfinished: false, data, files: [] });

export const handwriting = async () => (await profileInUse())?.data as Handwriting | undefined;

export function startLearning(reader: Reader, shownSheet: () => Scoresheet | undefined): void {
  const [learn, forget, note, chosen] = [byId('learn'), byId('forget'), byId('learned'), byId('chosen-hand')];

  async function showWhetherKnown(): Promise<void> {
    forget.hidden = !(await list()).some(({ kind }) => kind === 'handwriting');
  }

  async function change(work: (known: Item | undefined) => Promise<string>): Promise<void> {
    if (learn.ariaDisabled === 'true') return;
    learn.ariaDisabled = 'true';
    chosen.textContent = '';
    const outcome = await work(await profileInUse()).catch(
      (error) => `The handwriting was not saved. ${error.message}`,
    );
    await showWhetherKnown();
    note.textContent = outcome;
    learn.ariaDisabled = 'false';
  }

  learn.addEventListener('click', () =>
    change(async (known) => {
      const profile = await reader.learnHandwriting(shownSheet() ?? [], known?.data as Handwriting | undefined);
      const isStored = await keepHandwriting(known?.id ?? newId(), profile);
      return isStored
        ? 'Learned. Your next sheets are read with this hand in mind.'
        : 'The handwriting was not saved. It is used until you close this page.';
    }),
  );
  forget.addEventListener('click', () =>
    change(async (known) => {
      learn.focus();
      if (known) await remove(known.id);
      return `The handwriting is forgotten.${(await profileInUse()) ? ' Another from the library is now in use.' : ''}`;
    }),
  );
  whenOpened('handwriting', async ({ id, data, name, title }) => {
    await keepHandwriting(id, data);
    await showWhetherKnown();
    chosen.textContent = `Your next sheets are read with “${name || title}” in mind.`;
  });
  onChange((_, isOwn) => isOwn || showWhetherKnown());
  showWhetherKnown();
}
