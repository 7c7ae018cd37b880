// What the tab remembers besides its games: the pile's round, and who the user is. docs/storage.md describes both.
import * as v from 'valibot';
import type { Edits } from '../../store/changes.js';
import { type Kind, kinds } from '../../store/items.js';
import { load, onChange } from '../../store/store.js';

/** The one item of a kind, which goes by the kind's name. */
export class Setting<Data> {
  /** Undefined while there is none. */
  value: Data | undefined;
  readonly ready: Promise<void>;
  readonly #kind: Kind;
  readonly #schema: v.GenericSchema<Data>;
  readonly #onChange: () => void;
  #changes = 0;

  constructor(kind: Kind, schema: v.GenericSchema<Data>, onOwnChange: () => void) {
    [this.#kind, this.#schema, this.#onChange] = [kind, schema, onOwnChange];
    onChange((id) => id === kind && this.#load());
    this.ready = this.#load();
  }

  async #load(): Promise<void> {
    const change = ++this.#changes;
    const item = await load(this.#kind);
    if (change !== this.#changes) return;
    const opens = item?.kind === this.#kind && item.version <= kinds[this.#kind].version;
    this.value = opens && v.is(this.#schema, item.data) ? item.data : undefined;
    this.#onChange();
  }

  /** Takes the value at once, and gives the edits that store it, for the caller's step. */
  set(data: Data | undefined): Edits {
    const [kind, had] = [this.#kind, this.value !== undefined];
    this.#changes++;
    this.value = data;
    this.#onChange();
    if (data === undefined) return had ? { remove: [kind] } : {};
    const { label: title } = kinds[kind];
    return {
      put: [{ draft: { id: kind, kind, title, notation: '', unfinished: false, unlisted: true, data, files: [] } }],
    };
  }
}

export const roundSchema = v.object({
  tags: v.record(v.string(), v.string()),
  pairings: v.string(),
  apart: v.optional(v.array(v.array(v.string()))),
});
export const playerSchema = v.object({ name: v.string() });

export type Round = v.InferOutput<typeof roundSchema>;
export type Me = v.InferOutput<typeof playerSchema>;

export const emptyRound: Round = { tags: {}, pairings: '' };
