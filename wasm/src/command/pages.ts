// Takes a file page by page, for the package's methods that have no `page` option.
import type { DecodedPicture, Reader } from '../node/index.js';
import type { Task } from './batch.js';
import type { Input } from './inputs.js';
import type { Place, Result } from './results.js';

type ReadPicture = (reader: Reader, picture: string | Blob, place: Place) => Promise<Result[]>;

/** A page is decoded only in its turn. A single picture is read as it is, and its place has no page. */
export function eachPage({ file, open }: Input, read: ReadPicture): Task {
  const place = { file, files: [file] };
  const pageTask = (page: number): Task => ({
    place: { ...place, page },
    async read(reader) {
      const [picture] = await reader.decodePictures(await open(), { page });
      return read(reader, (picture as DecodedPicture).blob, { ...place, page });
    },
  });
  return {
    place,
    async read(reader) {
      const length = await reader.countPages(await open());
      if (length === 1) return read(reader, await open(), place);
      return { parts: Array.from({ length }, (_, index) => pageTask(index + 1)) };
    },
  };
}
