// All that the sheet offers, made before the first tap: a browser shares and copies only just after one.
import { type GameDescription, pgnFile, type Reader } from 'chesslens';
import { messageOf } from '../../elements/parts/element.js';
import { count } from '../../elements/parts/wording.js';
import { gameLinks, positionLinks, type SiteLink } from './addresses.js';
import { bookOf, fileNameOf, hasDoubts, nounOf, writeAll } from './files.js';
import { gamesIn, type Sendable } from './sendable.js';

/** Some of a book's positions, counted from 1. */
export interface PgnPart {
  first: number;
  last: number;
  file: File;
}

// What a Lichess study holds.
export const partLength = 64;

export interface Offer {
  items: Sendable[];
  title: string;
  /** Such as "Black to move". */
  summary: string;
  /** The last position, if there is only one item. */
  fen?: string;
  links: SiteLink[];
  warnings: string[];
  /** Without an extension. */
  fileName: string;
  pgn: Blob;
  /** The same in several files, for a book that one study would not hold. */
  parts: PgnPart[];
  /** FENs if there are only positions, and else PGN. */
  text: string;
}

type Particulars = Pick<Offer, 'summary' | 'fen' | 'links' | 'warnings'> & { tags?: Record<string, string> };

async function ofPosition(reader: Reader, fen: string): Promise<Particulars> {
  const position = await reader.describePosition(fen);
  const illegal = 'The position is not legal. Lichess opens it in its editor, and other programs may refuse it.';
  return {
    summary: `${position.setup.turn === 'w' ? 'White' : 'Black'} to move`,
    fen: position.fen,
    links: await positionLinks(reader, position),
    warnings: position.faults.length > 0 ? [illegal] : [],
  };
}

function warningsOf({ site, href, isShortened }: SiteLink): string[] {
  if (!href) return [`The game is too long for a link to ${site}. Download the PGN, and import it there.`];
  return isShortened ? [`The link to ${site} leaves out clocks and comments. The PGN has them.`] : [];
}

async function linksOf(reader: Reader, parts: GameDescription[]): Promise<SiteLink[]> {
  const links = await Promise.all(parts.map((part) => gameLinks(reader, part)));
  return links.flatMap((pair, index) => (parts.length > 1 ? pair.map((link) => ({ ...link, part: index + 1 })) : pair));
}

async function ofGame(reader: Reader, pgn: string): Promise<Particulars> {
  const parts = await Promise.all(gamesIn(pgn).map((part) => reader.describeGame(part)));
  const { fen, tags, moves } = parts.at(-1) as GameDescription;
  if (parts.length === 1 && moves.length === 0) return { ...(await ofPosition(reader, fen)), tags };
  const links = await linksOf(reader, parts);
  const length = parts.length > 1 ? `${parts.length} parts` : count(Math.ceil(moves.length / 2), 'move');
  const summary = [length, tags.Result].filter(Boolean).join(' · ');
  const split =
    parts.length > 1 ? ['An illegal move splits this game. A link opens one part, and the PGN has all.'] : [];
  return { summary, fen, tags, links, warnings: [...split, ...new Set(links.flatMap(warningsOf))] };
}

async function particularsOf(reader: Reader, [item, ...others]: Sendable[]): Promise<Particulars> {
  if (!item || others.length > 0) return { summary: 'In one file', links: [], warnings: [] };
  if (item.kind === 'position') return ofPosition(reader, item.notation);
  // A PGN that the reader cannot follow can still be saved and copied.
  return ofGame(reader, item.notation).catch((error) => ({
    summary: '',
    links: [],
    warnings: [`No link can be made. ${messageOf(error)}`],
  }));
}

function doubtWarning(items: Sendable[]): string {
  const doubted = items.filter(hasDoubts).length;
  if (doubted === 0) return '';
  if (items.length === 1) return `This ${nounOf(items)} still has doubts, which the files mark.`;
  return `${doubted} of these still ${doubted === 1 ? 'has' : 'have'} doubts, which the files mark.`;
}

function partsOf(texts: string[], fileName: string): PgnPart[] {
  // So that the files are listed in order.
  const padded = (number: number) => String(number).padStart(String(texts.length).length, '0');
  return Array.from({ length: Math.ceil(texts.length / partLength) }, (_, index) => {
    const [first, last] = [index * partLength + 1, Math.min((index + 1) * partLength, texts.length)];
    const pgn = pgnFile(texts.slice(first - 1, last));
    return {
      first,
      last,
      file: new File([pgn], `${fileName}-${padded(first)}-${padded(last)}.pgn`, { type: pgn.type }),
    };
  });
}

export async function offerOf(reader: Reader, given: Sendable[]): Promise<Offer> {
  const { items, texts, leftOut } = await writeAll(reader, given, 'pgn');
  const { tags, warnings, ...particulars } = await particularsOf(reader, items);
  const [noun, book, fileName] = [nounOf(items), bookOf(items), fileNameOf(items, tags)];
  const gaps = new Set(items.map((item) => item.book?.gaps ?? ''));
  return {
    ...particulars,
    ...(book && items.length > 1 && { summary: count(items.length, noun) }),
    items,
    title: (items.length === 1 && items[0]?.title) || book || count(items.length, noun),
    warnings: [leftOut, ...gaps, doubtWarning(items), ...warnings].filter(Boolean),
    fileName,
    pgn: pgnFile(texts),
    parts: book && texts.length > partLength ? partsOf(texts, fileName) : [],
    text: (noun === 'position' ? items.map(({ notation }) => notation) : texts).join('\n'),
  };
}
