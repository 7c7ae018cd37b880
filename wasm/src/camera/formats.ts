// A camera's profile as users store it. docs/formats.md describes it.
import * as v from 'valibot';
import { sealed } from '../checksum.js';
import { corners, parse } from '../stored.js';

const side = v.pipe(v.number(), v.integer(), v.minValue(1));
export const size = v.strictTuple([side, side]);

export const profile = v.object({
  version: v.literal(1),
  method: v.picklist(['svm', 'colour']),
  size,
  corners,
  data: v.string(),
  checksum: v.string(),
});

export type Profile = v.InferOutput<typeof profile>;

export const profileName = 'camera profile';

export const parseProfile = (stored: unknown): Profile => parse(profile, stored, profileName);

export const sealedProfile = (fields: Omit<Profile, 'version' | 'checksum'>): Profile =>
  sealed(parseProfile({ version: 1, ...fields, checksum: '' }));
