// Reads any part of a file without waiting, as a decoder in WebAssembly has to.
import type { FileContent } from '../pictures.js';
import { bytesOf, unreadable } from './header.js';

type ReadPart = (start: number, length: number) => Uint8Array;

declare const FileReaderSync: (new () => { readAsArrayBuffer(part: Blob): ArrayBuffer }) | undefined;

// A file up to this size is quicker to read whole. A scanned book would fill a phone's memory.
const mostWholeBytes = 32e6;
// A parser asks for a few hundred bytes at a time, and each read is a call to another process.
const blockBytes = 1 << 14;

/** Only a browser's worker can leave the file where it is. */
export async function partReader(file: FileContent): Promise<ReadPart> {
  if (file instanceof Uint8Array || file.size <= mostWholeBytes || typeof FileReaderSync === 'undefined') {
    const bytes = await bytesOf(file);
    return (start, length) => bytes.subarray(start, start + length);
  }
  const reader = new FileReaderSync();
  const read: ReadPart = (start, length) => {
    try {
      return new Uint8Array(reader.readAsArrayBuffer(file.slice(start, start + length)));
    } catch (error) {
      return unreadable(error);
    }
  };
  const blocks = new Map<number, Uint8Array>();
  return (start, length) => {
    const offset = start % blockBytes;
    if (offset + length > blockBytes) return read(start, length);
    const block = blocks.get(start - offset) ?? read(start - offset, blockBytes);
    if (blocks.size * blockBytes >= mostWholeBytes) blocks.clear();
    blocks.set(start - offset, block);
    return block.subarray(offset, offset + length);
  };
}
