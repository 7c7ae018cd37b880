// One item in the library's list. It goes with row.css.
import { html, nothing, type TemplateResult } from 'lit';
import { thumbnail } from '../../elements/diagram/drawing.js';
import { drawIcon, icon } from '../../elements/parts/icons.js';
import { count } from '../../elements/parts/wording.js';
import { hashOf } from '../shell/routes.js';
import { type Entry, type Kind, kinds } from '../store/items.js';
import { formatDay, formatPgnDate } from './dates.js';
import { fensOf, linesOf, nameOf, tagsOf } from './facts.js';
import { isSendable } from './sending.js';

export type RowActions = Record<'send' | 'rename' | 'remove', (entry: Entry) => unknown>;

const icons = {
  pen: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  rook: 'M6 21h12M8 21l1-11-2-1V4h2.5v2h5V4H17v5l-2 1 1 11',
  page: 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h4',
};
const iconsOfKinds: Partial<Record<Kind, string>> = { handwriting: icons.pen, set: icons.rook };
const results = new Map([
  ['1-0', '1–0'],
  ['0-1', '0–1'],
  ['1/2-1/2', '½–½'],
]);

/** The line under the name, which does not repeat it. */
function detailsOf(entry: Entry, { White, Black, Event, Round, Date: date }: Record<string, string>): string {
  const { kind, notation, due, fen } = entry;
  if (kind === 'handwriting') return 'Handwriting';
  if (kind === 'set') return 'Chess set';
  if (!notation && due) return '';
  if (kind === 'book') return count(fensOf(entry).length, 'diagram') + (entry.reading ? ' so far' : '');
  if (kind === 'position') return notation ? `${notation.includes(' b ') ? 'Black' : 'White'} to move` : 'Not read';
  if (!notation) return fen ? '' : 'Not read';
  const players = White || Black ? `${White ?? '?'} – ${Black ?? '?'}` : '';
  const lines = linesOf(entry);
  // The move in which one part ends and the next begins counts once.
  const numbers = lines.flatMap(({ moves, firstPly }) => moves.map((_, ply) => (firstPly + ply) >> 1));
  const length = count(new Set(numbers).size, 'move') + (lines.length > 1 ? ` in ${lines.length} parts` : '');
  const short = [date && formatPgnDate(date), Round && `Round ${Round}`, length];
  const details = [players, Event, ...short.map((detail) => detail?.replaceAll(' ', '\u00a0'))];
  return details.filter((detail) => detail && detail !== nameOf(entry)).join(' · ');
}

export function drawRow(entry: Entry, actions: RowActions): TemplateResult {
  const { id, kind, fen, savedAt, unfinished } = entry;
  const [name, tags] = [nameOf(entry), tagsOf(entry)];
  const result = results.get(tags.Result ?? '');
  const button = (action: keyof RowActions, verb: string, sign: TemplateResult) =>
    html`<button class="button sign plain" aria-label="${verb} ${name}" title=${verb} @click=${() => actions[action](entry)}>${sign}</button>`;
  return html`<li>
    <div class="picture">${fen ? thumbnail(fen) : drawIcon(iconsOfKinds[kind] ?? icons.page)}</div>
    <p class="name"><a href=${hashOf(kinds[kind].tab, id)}>${name}</a>${result ? html`<b>${result}</b>` : nothing}</p>
    <p class="details">${detailsOf(entry, tags)}</p>
    <p class="state">
      <span>${kinds[kind].label}</span>
      ${unfinished ? html`<span class="verdict">Unfinished</span>` : nothing}
      <span class="saved">${formatDay(savedAt)}</span>
    </p>
    <div class="actions">
      ${isSendable(entry) ? button('send', 'Send', icon('send')) : nothing}
      ${button('rename', 'Rename', drawIcon(icons.pen))}${button('remove', 'Delete', icon('bin'))}
    </div>
  </li>`;
}
