/**
 * Games as a file to save. It is UTF-8, and starts with a byte-order mark only if some sign is not ASCII: ChessBase marks
 * its own UTF-8 files so, but some other programs stumble over it.
 */
export function pgnFile(games: string | string[]): Blob {
  const text = [games].flat().join('\n');
  return new Blob([/\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text], { type: 'application/x-chess-pgn' });
}
