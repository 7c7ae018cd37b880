// Turns the names on the command line into the files to read: a folder into its pictures, and `-` into its bytes.
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { invalid, messageOf } from '../errors.js';
import { checkFileSize, pdfHeadBytes } from '../pictures.js';
import { printRemark } from './output.js';

export interface Input {
  /** As it was given, or the folder and the name in it. */
  file: string;
  /** Rejects if there is nothing to read, so that this failure too is reported in its turn. */
  open(): Promise<string | Blob>;
}

export const standardInput = '-';

// A hidden `.NAME.icloud` stands for a photo that has not been downloaded, so it deserves a word.
const systemFile =
  /^(\.(?!.*\.icloud$).*|(eh)?thumbs\.db|desktop\.ini|Icon\r|__MACOSX|@eaDir|\$RECYCLE\.BIN|System Volume Information)$/is;
// A list of what is no picture, and not of what is: a format that we do not know is then refused aloud.
const otherKinds = {
  text: 'txt md log csv tsv json jsonl xml html ini pgn fen epd',
  office: 'doc docx xls xlsx ods odt',
  besidePhotos: 'aae xmp icloud db zip',
  video: 'mov mp4 m4v webm avi mkv',
};
const otherExtensions = new Set(Object.values(otherKinds).flatMap((kind) => kind.split(' ').map((end) => `.${end}`)));
const mostNamesListed = 10;

// A fixed locale gives the same order on every machine.
const { compare } = new Intl.Collator('en', { numeric: true });

/** 2.jpg before 10.jpg, and scan.jpg before scan (2).jpg. */
const naturally = (one: string, other: string): number =>
  compare(parse(one).name, parse(other).name) || compare(one, other) || (one < other ? -1 : 1);

const atPath = (file: string): Input => ({ file, open: async () => file });
const refused = (file: string, message: string): Input => ({ file, open: async () => invalid(message) });
const statOf = (path: string) => stat(path).catch(() => undefined);

function remarkOn(folder: string, what: string, names: string[]): void {
  if (names.length === 0) return;
  const rest = names.length > mostNamesListed ? ` and ${names.length - mostNamesListed} more` : '';
  printRemark(folder, `passed over ${what}: ${names.slice(0, mostNamesListed).join(', ')}${rest}`);
}

async function inFolder(folder: string): Promise<Input[]> {
  const names = (await readdir(folder)).filter((name) => !systemFile.test(name)).sort(naturally);
  const [pictures, folders, others]: [string[], string[], string[]] = [[], [], []];
  for (const name of names) {
    if ((await statOf(join(folder, name)))?.isDirectory()) folders.push(name);
    else (otherExtensions.has(parse(name).ext.toLowerCase()) ? others : pictures).push(name);
  }
  remarkOn(folder, 'sub-folders, which are read only if they are named', folders);
  remarkOn(folder, 'files that are no pictures', others);
  if (pictures.length === 0) return [refused(folder, 'This folder holds no picture. Name a folder that does.')];
  return pictures.map((name) => atPath(join(folder, name)));
}

/** A pipe can be read only once, and may never end. */
function piped(file: string, stream: () => AsyncIterable<Uint8Array<ArrayBuffer>>): Input {
  async function collect(): Promise<Blob> {
    const chunks: Blob[] = [];
    let [size, head] = [0, Buffer.alloc(0)];
    for await (const chunk of stream()) {
      if (head.length < pdfHeadBytes) head = Buffer.concat([head, chunk]);
      size += chunk.length;
      checkFileSize(size, head);
      chunks.push(new Blob([chunk]));
    }
    return size > 0 ? new Blob(chunks) : invalid('The pipe was empty. Check the command that should fill it.');
  }
  let content: Promise<Blob> | undefined;
  return { file, open: () => (content ??= collect()) };
}

async function inputsOf(name: string): Promise<Input[]> {
  if (name === standardInput) return [piped(name, () => process.stdin)];
  const found = await statOf(name);
  if (found?.isFIFO()) return [piped(name, () => createReadStream(name))];
  if (!found?.isDirectory()) return [atPath(name)];
  return inFolder(name).catch((error) => [refused(name, `Could not open the folder (${messageOf(error)}).`)]);
}

/** In the order given. Says on standard error what it passes over in a folder. */
export async function findInputs(names: string[]): Promise<Input[]> {
  const inputs: Input[][] = [];
  for (const name of names) inputs.push(await inputsOf(name));
  return inputs.flat();
}
