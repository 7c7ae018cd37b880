// The handwriting that the reader has learned: of the library's profiles, the one that was saved or chosen last.
import type { Handwriting, Reader, Scoresheet } from 'chesslens';
import * as v from 'valibot';
import { messageOf } from '../../elements/parts/element.js';
import { count } from '../../elements/parts/wording.js';
import { tell } from '../shell/toast.js';
import { type Item, newId } from '../store/items.js';
import { change, list, load, onChange, type Put } from '../store/store.js';
import { Games } from './games.js';

const putOf = (id: string, data: unknown): Put => ({
  draft: { id, kind: 'handwriting', title: 'My handwriting', notation: '', unfinished: false, data, files: [] },
});

export const profileName = ({ name, title }: Item): string => `“${name || title}”`;

// docs/formats.md describes a profile, which has a text for each move that taught it.
const lessons = v.object({ texts: v.array(v.string()) });
const lessonCount = (profile: unknown): number => (v.is(lessons, profile) ? profile.texts.length : 0);

function labelOfLearning(previous: Handwriting | undefined, profile: Handwriting): string {
  const added = lessonCount(profile) - lessonCount(previous);
  // A profile that is full gives up an old move for each new one.
  return `Learned the handwriting from ${added > 0 ? count(added, 'sure move') : 'this game’s sure moves'}`;
}

/** A `topic` names the page whose Undo takes the step back. */
export class HandwritingProfiles {
  inUse: Item | undefined;
  isLearning = false;
  /** The package checks it. */
  handwriting: Promise<Handwriting | undefined>;
  readonly #reader: Reader;
  readonly #onChange: () => void;

  constructor(reader: Reader, onOwnChange: () => void) {
    [this.#reader, this.#onChange] = [reader, onOwnChange];
    this.handwriting = this.#findInUse();
    onChange(async (id, by) => {
      if (by instanceof Games) return;
      if (by === this || id === this.inUse?.id || (await load(id))?.kind === 'handwriting')
        this.handwriting = this.#findInUse();
    });
  }

  async #findInUse(): Promise<Handwriting | undefined> {
    const entry = (await list()).find(({ kind }) => kind === 'handwriting');
    this.inUse = entry && (await load(entry.id));
    this.#onChange();
    return this.inUse?.data as Handwriting | undefined;
  }

  async learn(latestSheet: Promise<Scoresheet>, topic: string): Promise<void> {
    this.isLearning = true;
    this.#onChange();
    try {
      const sheet = await latestSheet;
      const previous = await this.handwriting;
      const known = this.inUse;
      const profile = await this.#reader.learnHandwriting(sheet, previous);
      await this.handwriting;
      if (this.inUse?.id !== known?.id || this.inUse?.savedAt !== known?.savedAt)
        throw new Error('The handwriting in use was changed meanwhile. Try again.');
      if (JSON.stringify(profile) === JSON.stringify(previous))
        throw new Error('This game has no sure move that is new.');
      const label = labelOfLearning(previous, profile);
      await change({ label, topic, drops: true, put: [putOf(known?.id ?? newId(), profile)], by: this });
    } catch (error) {
      tell(`Nothing was learned. ${messageOf(error)}`);
    }
    this.isLearning = false;
    this.#onChange();
  }

  async choose(id: string, topic: string): Promise<void> {
    const [profile] = await Promise.all([load(id), this.handwriting]);
    if (!profile || id === this.inUse?.id) return;
    await change({
      label: `Chose ${profileName(profile)}`,
      topic,
      drops: true,
      put: [putOf(id, profile.data)],
      by: this,
    });
  }

  forget(profile: Item, topic: string): void {
    change({ label: `Forgot ${profileName(profile)}`, topic, drops: true, remove: [profile.id], by: this });
  }
}
