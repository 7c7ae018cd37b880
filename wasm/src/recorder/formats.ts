// A recorder's snapshot as users store it. docs/formats.md describes it.
import * as v from 'valibot';
import { profile, size } from '../camera/formats.js';
import { sealed } from '../checksum.js';
import { corners, parse, point, unpack } from '../stored.js';

const setup = v.object({
  profile: v.nullable(profile),
  corners: v.nullable(v.union([v.pipe(v.array(point), v.length(4)), corners])),
});

const latestVersion = 2;

const snapshot = v.object({
  version: v.picklist([1, latestVersion]),
  startFen: v.string(),
  moves: v.array(v.string()),
  size: v.nullable(size),
  setup: v.nullable(setup),
  data: v.string(),
  checksum: v.string(),
});

/** The options that wait for the first frame, since they depend on its size. */
export type CameraSetup = v.InferOutput<typeof setup>;
export type Snapshot = v.InferOutput<typeof snapshot>;

export const snapshotName = "recorder's snapshot";

export const parseSnapshot = (stored: unknown): Snapshot => parse(snapshot, stored, snapshotName, latestVersion);

/** What the core reads. Version 1 lacks the last list, that of the replaced games, and an empty one is four zeros. */
export async function dataOf({ version, data }: Snapshot): Promise<Uint8Array> {
  const stored = await unpack(data);
  const bytes = new Uint8Array(stored.length + (version === 1 ? 4 : 0));
  bytes.set(stored);
  return bytes;
}

export const sealedSnapshot = (fields: Omit<Snapshot, 'version' | 'checksum'>): Snapshot =>
  sealed(parseSnapshot({ version: latestVersion, ...fields, checksum: '' }));
