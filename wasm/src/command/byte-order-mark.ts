// ChessBase and Excel start the files that they write in UTF-8 with a byte-order mark. Other programs trip over
// one, so a file gets it only when it needs it.
import { isAscii } from 'node:buffer';
import { fstatSync, ftruncateSync, writeSync } from 'node:fs';

/**
 * Writes text to a file that is empty so far. Holding the text back until its first sign beyond ASCII would lose it at
 * an interrupt, so it is written at once, and written again behind the mark if such a sign comes.
 */
export function markingWriter(descriptor: number, write: (bytes: Uint8Array) => void): (text: string) => void {
  let unmarked: Buffer[] | undefined = [];

  return (text) => {
    const bytes = Buffer.from(text);
    if (!unmarked || isAscii(bytes)) {
      unmarked?.push(bytes);
      return write(bytes);
    }
    const before = Buffer.concat(unmarked);
    unmarked = undefined;
    // After `2>&1`, the file also holds lines that are not ours to move.
    if (fstatSync(descriptor).size !== before.length) return write(bytes);
    const whole = Buffer.concat([Buffer.from('\uFEFF'), before, bytes]);
    if (before.length > 0) {
      // After `>>`, every write goes to the end. After `>`, the descriptor's offset stays, so as much is put back.
      ftruncateSync(descriptor);
      writeSync(descriptor, whole, 0, before.length, 0);
    }
    write(whole.subarray(before.length));
  };
}
