// The one reader that a page's elements share, so that they share its worker and its models.
import { createReader, type Progress, type Reader } from 'chesslens';

let shared: Promise<Reader> | undefined;
const listeners = new Set<(progress: Progress) => void>();

export function sharedReader(): Promise<Reader> {
  shared ??= createReader({
    onProgress(progress) {
      for (const listener of listeners) listener(progress);
    },
  });
  return shared;
}

/** Tells how much of the shared reader's files has come, until what it returns is called. */
export function onReaderProgress(listener: (progress: Progress) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
