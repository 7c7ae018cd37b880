// Takes apart what was typed or pasted into the search field.
import { plyOf } from './facts.js';

export type Term =
  /** Part of a name or of a tag's value, folded. */
  | { kind: 'word'; text: string }
  | { kind: 'result'; result: string }
  /** Whole ranks of a FEN, of which the last may be cut short. */
  | { kind: 'position'; ranks: string; turn?: string | undefined }
  /** Moves that follow each other, from `ply` if they were numbered. */
  | { kind: 'moves'; moves: string[]; ply?: number | undefined };

// The letters that Unicode does not take apart into a plain one and an accent.
const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

/** Letters and digits alone, in lower case and with no accents. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[^a-z0-9]/g, (letter) => plainLetters[letter] ?? letter);

const figurines = '♔♕♖♗♘♙♚♛♜♝♞♟';
const spacedCastling = /\b[o0] ?- ?[o0](?: ?- ?[o0])?\b/gi;
const spacedResult = /(^|\s)(1\/2|0[.,]5|[01]) ?[-:] ?(1\/2|0[.,]5|[01])(?=$|[\s,;.])/g;

const soughtIn = (tag: string, value: string): string =>
  tag === 'SetUp' ? '' : tag === 'FEN' || tag === 'Result' ? value : folded(value);

/** As a PGN would spell it, and without what a pasted one has besides its moves and the values of its tags. */
const plain = (query: string): string =>
  query
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replaceAll('⁄', '/')
    .replaceAll('×', 'x')
    .replace(/[♔-♟]/g, (sign) => 'KQRBN'[figurines.indexOf(sign) % 6] ?? '')
    .replace(/\[(\w+) "((?:[^"\\]|\\.)*)"\]/g, (_, name, value) => ` ${soughtIn(name, value)} `)
    .replace(/\{[^{}]*\}|\$\d+|\be\.p\./g, ' ')
    .replace(/["“”„«»()]/g, ' ')
    .replace(spacedCastling, (castling) => castling.replaceAll(' ', ''))
    .replace(spacedResult, (_, before, white, black) => `${before}${`${white}-${black}`.replace(/0[.,]5/g, '1/2')}`);

const placement = '(?:[1-8kqrbnp]+/){7}[1-8kqrbnp]+';
// Of the later fields only the side to move counts, since a photo shows none of the others.
const laterFields = '[ _]([wb])(?:[ _][a-hkq-]+(?:[ _](?:-|[a-h][36])(?:[ _]\\d+[ _]\\d+)?)?)?';
/** Alone, or in the address of a site's editor. */
const fen = new RegExp(`(?:^|\\s)(?:http\\S*?[/=])?(${placement})(?:${laterFields})?(?:[?&]\\S*)?(?=$|[\\s,;])`, 'gi');
const move = /^(?:[kqrbn][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][1-8](?:=?[qrbn])?|[o0]-[o0](?:-[o0])?)[+#]?$/i;
const results = ['1-0', '0-1', '1/2-1/2'];

function isRanks(text: string): boolean {
  const ranks = text.replace(/[1-8]/g, (count) => '.'.repeat(Number(count)));
  return /^([.kqrbnp]{8}\/)+[.kqrbnp]{0,8}$/i.test(ranks) && !/\d\d/.test(text);
}

/** The move that a word is, with no judgement on it and no punctuation after it. */
function moveIn(word = ''): string | undefined {
  const bare = word.replace(/[!?.]+$/, '');
  return move.test(bare) ? bare.replaceAll('0', 'O') : undefined;
}

export function termsIn(query: string): Term[] {
  const terms: Term[] = [];
  const rest = plain(query).replace(fen, (_, ranks: string, turn?: string) => {
    terms.push({ kind: 'position', ranks, turn: turn?.toLowerCase() });
    return ' ';
  });
  const words = rest
    .replace(/(\d) ?\. ?\.[. ]*/g, '$1... ')
    .replace(/\b(\d{1,3}\.)(?=[a-z]|0-0)/gi, '$1 ')
    .split(/[\s,;]+/)
    .filter(Boolean);
  let ply: number | undefined;
  let run: string[] | undefined;
  for (const [index, word] of words.entries()) {
    const [, number, dots] = word.match(/^(\d{1,3})(\.*)$/) ?? [];
    const san = moveIn(word);
    if (san) {
      if (!run || ply !== undefined) {
        run = [];
        terms.push({ kind: 'moves', moves: run, ply });
      }
      run.push(san);
      ply = undefined;
    } else if (number && (moveIn(words[index + 1]) || (run && dots))) {
      // Its move may have yet to be typed.
      ply = plyOf(number, dots);
    } else {
      [run, ply] = [undefined, undefined];
      const result = word === '1/2' ? '1/2-1/2' : word.replace(/\.$/, '');
      if (results.includes(result)) terms.push({ kind: 'result', result });
      else if (isRanks(word)) terms.push({ kind: 'position', ranks: word });
      else if (folded(word)) terms.push({ kind: 'word', text: folded(word) });
    }
  }
  return terms;
}
