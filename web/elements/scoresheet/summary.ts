// How much of a game is left to check, in words.
import type { Scoresheet } from 'chesslens';
import { html, nothing, type TemplateResult } from 'lit';
import { moveNumber } from '../game/numbers.js';
import { count } from '../parts/wording.js';
import { readOn } from './edits.js';
import { lastPly } from './plies.js';
import { doubtsOf, waitingIn } from './state.js';
import { type ReviewView, readAgainFrom } from './view.js';

const warningTexts: Record<string, string> = {
  'stopped-early': 'The game could not be followed to the last written move. Fix a doubt, or add the next move.',
  'moves-inferred': 'Some moves are not on the sheet, and were inferred from those after them.',
  'no-moves': 'No moves were read from this sheet.',
};

function drawVerdict(view: ReviewView, sheet: Scoresheet): TemplateResult | typeof nothing {
  const doubts = doubtsOf(sheet).length;
  if (doubts + sheet.moves.length === 0) return nothing;
  return html`<button class="button next-doubt ${doubts > 0 ? '' : 'clear'}" data-repeats aria-disabled=${doubts === 0}
    @click=${view.nextDoubt}>${doubts > 0 ? `Next doubt (${doubts})` : 'No doubts left'}</button>`;
}

export function drawSummary(view: ReviewView): TemplateResult {
  const { sheet } = view.state;
  const waiting = sheet ? waitingIn(sheet).length : 0;
  const notes = [sheet?.ended && 'ended', sheet?.firstUnread && 'stops early', waiting > 0 && `${waiting} waiting`];
  return html`<div class="summary">
    <p><b>${count(Math.ceil(lastPly(view.state) / 2), 'move')}</b> <small>${notes.filter(Boolean).join(' · ')}</small></p>
    ${sheet ? drawVerdict(view, sheet) : nothing}
  </div>`;
}

function waitingText(sheet: Scoresheet): string | undefined {
  const [first, ...others] = waitingIn(sheet);
  if (!first) return undefined;
  const move = `${moveNumber(first.ply, sheet.fen)} ${first.san}`;
  if (others.length === 0) return `Your move ${move} is waiting. It returns as soon as it can be played.`;
  return `${others.length + 1} of your moves are waiting, from ${move} on. They return as soon as they can be played.`;
}

export function drawNotices(view: ReviewView, sheet: Scoresheet): TemplateResult {
  const texts = [waitingText(sheet) ?? [], sheet.warnings.map((code) => warningTexts[code] ?? code)].flat();
  const ply = sheet.moves.length - 1;
  const end = ply < 0 ? 'before its first move' : `after ${moveNumber(ply, sheet.fen)} ${sheet.moves[ply]?.san}`;
  const ended = html`<div class="warning with-button">
    <p>You ended the game ${end}.</p>
    <button class="button" @click=${(event: Event) => readAgainFrom(event, view, readOn, 'move')}>Read on</button>
  </div>`;
  return html`<div class="notices" aria-live="polite">${sheet.ended ? ended : nothing}${texts.map((text) => html`<p class="warning">${text}</p>`)}</div>`;
}
