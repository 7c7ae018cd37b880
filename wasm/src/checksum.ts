// Tells a stored object that was changed or cut short. docs/formats.md describes the checksum.
import { damaged } from './stored.js';

interface Sealed {
  checksum: string;
}

// FNV-1a, because `crypto.subtle` is missing on a page that is served over plain HTTP.
function checksumOf({ checksum: _, ...fields }: Sealed): string {
  const [offsetBasis, prime] = [0x811c9dc5, 0x01000193];
  const text = JSON.stringify(fields);
  let hash = offsetBasis;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), prime);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** Its keys have to be in the format's order, as parsing leaves them. */
export const sealed = <Stored extends Sealed>(stored: Stored): Stored => ({ ...stored, checksum: checksumOf(stored) });

/** It reads every byte, so it is left until what was parsed has to be opened. */
export function checkIntact(stored: Sealed, name: string): void {
  if (stored.checksum !== checksumOf(stored))
    damaged(name, '(a field was changed or cut short, so its checksum is wrong)');
}
