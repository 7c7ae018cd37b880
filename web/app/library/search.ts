// Finds items by their names, their games' tags, results and moves, and their positions.
import { type Entry, kinds } from '../store/items.js';
import { fensOf, isGame, linesOf, tagsOf } from './facts.js';
import { folded, type Term, termsIn } from './query.js';

function indexOf(entry: Entry) {
  const { Result: result, FEN: startFen, SetUp: _, ...tags } = tagsOf(entry);
  const names = [entry.name ?? '', entry.title, ...Object.values(tags)];
  const fens = isGame(entry) ? [entry.fen, startFen] : fensOf(entry);
  return {
    lines: linesOf(entry),
    result,
    texts: [...names, kinds[entry.kind].label].map(folded),
    /** A name may have moves among its words, as "My 1. e4 games" has. */
    words: names.flatMap((name) => name.split(/[\s.,()]+/)),
    positions: fens.flatMap((fen) => (fen ? [fen.split(' ')] : [])),
  };
}

type Index = ReturnType<typeof indexOf>;

const indexes = new WeakMap<Entry, Index>();

/** Case counts only where it tells a pawn from a bishop, and a check or a promotion only if it was typed. */
function patternOf(typed: string): { test(san: string): boolean } {
  const [, move = '', promotion, check] = typed.match(/^(.+?)(?:=?([qrbn]))?([+#])?$/i) ?? [];
  const ending = `${promotion ? `=${promotion}` : '(=.)?'}${check === '#' ? '#' : check ? '[+#]' : '[+#]?'}`;
  const pattern = new RegExp(`^${move}${ending}$`, 'i');
  const first = /^[bB]x[ac]/.test(move) ? move[0] : undefined;
  return { test: (san) => pattern.test(san) && (!first || san[0] === first) };
}

function testOf(term: Term): (index: Index) => boolean {
  if (term.kind === 'word') return ({ texts }) => texts.some((text) => text.includes(term.text));
  if (term.kind === 'result') return ({ result }) => result === term.result;
  if (term.kind === 'position') {
    return ({ positions }) =>
      positions.some(([ranks, turn]) => `/${ranks}`.includes(`/${term.ranks}`) && turn === (term.turn ?? turn));
  }
  const patterns = term.moves.map(patternOf);
  const isAt = (moves: string[], start: number) =>
    patterns.every((pattern, offset) => pattern.test(moves[start + offset] ?? ''));
  const isIn = (moves: string[]) => moves.some((_, start) => isAt(moves, start));
  return ({ lines, words }) =>
    lines.some(({ moves, firstPly }) => (term.ply === undefined ? isIn(moves) : isAt(moves, term.ply - firstPly))) ||
    isIn(words);
}

/** An entry matches if it has every term of the query, in any order. */
export function matcherFor(query: string): (entry: Entry) => boolean {
  const tests = termsIn(query).map(testOf);
  // Signs alone, such as an emoji, are looked for as they are.
  if (tests.length === 0) return ({ name = '', title }) => [name, title].some((text) => text.includes(query.trim()));
  return (entry) => {
    const index = indexes.get(entry) ?? indexOf(entry);
    indexes.set(entry, index);
    return tests.every((test) => test(index));
  };
}
