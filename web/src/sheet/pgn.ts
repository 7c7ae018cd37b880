// The game's tags, and each way to take its PGN away.
import type { Scoresheet } from 'chesslens';
import { copiesField } from '../copy.js';
import { byId, element } from '../elements.js';

export type Tags = Record<string, string>;

const form = byId<HTMLFormElement>('tags');
const field = byId<HTMLTextAreaElement>('pgn');
const resetCopy = copiesField(byId('copy-game'), field);
let untagged = '';

export const readTags = (): Tags =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));

function withTags(pgn: string, tags: Tags): string {
  const values: Tags = { ...tags, Date: tags.Date?.replaceAll('-', '.') ?? '' };
  const quoted = (text: string) => `"${text.replace(/[\\"]/g, '\\$&').replace(/[\p{Cc}\u2028\u2029]/gu, ' ')}"`;
  const tagged = pgn.replace(/^\[(\w+) ".*"\]$/gm, (line, name) =>
    values[name] ? `[${name} ${quoted(values[name])}]` : line,
  );
  return tags.Result ? tagged.replace(/\S+\n$/, `${tags.Result}\n`) : tagged;
}

function refresh(): void {
  field.value = withTags(untagged, readTags());
  resetCopy();
}

export function showPgn(sheet: Scoresheet, tags: Tags): void {
  for (const control of form.querySelectorAll<HTMLInputElement>('[name]')) control.value = tags[control.name] ?? '';
  untagged = sheet.pgn;
  refresh();
  const moves = sheet.moves.map(({ san }) => san.replace(/[+#]/, ''));
  byId<HTMLAnchorElement>('lichess-game').href =
    `https://lichess.org/analysis${moves.length > 0 ? '/pgn/' : ''}${moves.join('_')}`;
}

form.addEventListener('input', refresh);
byId('download').addEventListener('click', () => {
  const { Date: date, White, Black } = readTags();
  const name = [date, White, Black]
    .filter(Boolean)
    .join(' ')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 80);
  const href = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(field.value)}`;
  element('a', { href, download: `${name || 'game'}.pgn` }).click();
});
