// What is said of a position, and the controls for all of it but single squares.
import type { PositionDescription } from 'chesslens';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { drawIcon, icon } from '../parts/icons.js';
import { count } from '../parts/wording.js';
import { doubtsOf, verdictOn } from './doubts.js';
import * as edits from './edits.js';
import { isShownFromBlack } from './orientation.js';
import { isMirrored } from './perspective.js';
import {
  areSidesGuessed,
  type BoardState,
  type EditedPosition,
  isTurnOpen,
  lettersByRight,
  openDoubts,
} from './position.js';

export interface DetailsView {
  state: BoardState;
  /** The last one stands until the reader, which may be busy with a photo, has judged the latest edit. */
  description: PositionDescription | undefined;
  isDescribed: boolean;
  flipped: boolean;
  apply(edit: (state: BoardState) => edits.BoardEdit): void;
  /** As `apply`, for an edit after which the photo is read again. */
  turn(edit: (state: BoardState) => edits.BoardEdit): void;
  flip(): void;
  moveCorners(): void;
}

const icons = {
  corners: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  start: 'M4 4h16v16H4zM4 8h16M4 16h16',
  clear: 'M4 4h16v16H4zM9 9l6 6M15 9l-6 6',
};
const rights = [
  { K: 'White O-O', Q: 'White O-O-O' },
  { k: 'Black O-O', q: 'Black O-O-O' },
];

/** With `check`, the doubts are counted on a button. */
export function drawFacts({ state: { position }, description }: DetailsView, check?: () => void): TemplateResult {
  const { text, clear } = verdictOn(position, description?.faults ?? []);
  const doubts = check ? openDoubts(position).length : 0;
  return html`<div class="facts">
    <strong class="count">${count(Object.keys(position.pieces).length, 'piece')}</strong>
    <span class=${text && !doubts ? `verdict ${clear ? 'clear' : ''}` : 'unseen'} role="status">${text}</span>
    ${doubts ? html`<button class="button check" @click=${check}>Check ${count(doubts, 'square')}</button>` : nothing}
  </div>`;
}

export function drawTurn({ state, apply }: DetailsView): TemplateResult {
  // Neither side is chosen then, so that one tap on either answers.
  const isOpen = isTurnOpen(state.position);
  const drawSide = (turn: 'w' | 'b', name: string) =>
    html`<label class="button">
      <input type="radio" name="turn" .checked=${live(!isOpen && state.position.turn === turn)}
        @change=${() => apply((latest) => edits.setTurn(latest, turn))}>${name}<small aria-hidden="true">to move</small>
    </label>`;
  return html`<div class=${isOpen ? 'turn open' : 'turn'} role="radiogroup" aria-label="To move">${drawSide('w', 'White')}${drawSide('b', 'Black')}</div>`;
}

export function drawTools({ state, flipped, apply, turn, flip, moveCorners }: DetailsView): TemplateResult {
  const corners = html`<button class="button" title="Move the corners, and read again" @click=${moveCorners}>${drawIcon(icons.corners)}Corners</button>`;
  return html`<div class="tools">
    <button class="button" data-repeats title="Give the pieces a quarter turn on the board" @click=${() => turn(edits.rotate)}>${icon('turn')}Rotate</button>
    <button class="button" data-repeats title="Look from the other side" aria-pressed=${flipped} @click=${flip}>${icon('flip')}Flip</button>
    ${state.photo ? corners : nothing}
    <button class="button" title="Set up the start position" @click=${() => apply(edits.setUpStart)}>${drawIcon(icons.start)}Start</button>
    <button class="button" title="Take every piece off" @click=${() => apply(edits.clear)}>${drawIcon(icons.clear)}Clear</button>
  </div>`;
}

const turnSigns = new Map([
  ['highlight', 'the highlighted move'],
  ['mark', 'the mark beside the diagram'],
  ['caption', 'the caption'],
]);

export function drawSource({ state: { position } }: DetailsView): TemplateResult | typeof nothing {
  const { sight, chosen, turn } = position;
  const sign = !chosen.turn && turnSigns.get(sight?.turnFrom ?? '');
  if (!sign && !sight?.label) return nothing;
  return html`<p class="hint source">${sight?.label ? html`<q><bdi>${sight.label}</bdi></q> ` : nothing}
    ${sign ? `${turn === 'w' ? 'White' : 'Black'} moves, by ${sign}.` : nothing}</p>`;
}

const mayBeMirrored = ({ sight }: EditedPosition): boolean =>
  sight !== null && !sight.diagram && (isMirrored(sight.corners) || sight.warnings.includes('orientation-guessed'));

export function drawWarnings({ state: { position }, description, apply, turn }: DetailsView): TemplateResult {
  const doubts = doubtsOf(position, description?.faults ?? []);
  const swap = html`<button class="button" @click=${() => apply(edits.swapSides)}>Swap the sides</button>`;
  const otherSide = html`<button class="button" title="For a board that is shown from the other side than it was read from"
    @click=${() => turn(edits.readFromOtherSide)}>Read from ${isShownFromBlack(position) ? 'White' : 'Black'}’s side</button>`;
  const mirror = html`<button class="button" title="Swap the kingside and the queenside" @click=${() => turn(edits.mirror)}>Mirror the position</button>`;
  const canSwap = areSidesGuessed(position) || position.sight?.warnings.includes('inverted');
  return html`${canSwap ? swap : nothing} ${position.sight?.diagram ? otherSide : nothing}
    ${mayBeMirrored(position) ? mirror : nothing}
    ${doubts.length > 0 ? html`<ul class="warning doubts">${doubts.map((text) => html`<li>${text}</li>`)}</ul>` : nothing}`;
}

export function drawCastling({ state: { position }, description, isDescribed, apply }: DetailsView): TemplateResult {
  const granted = description ? lettersByRight(description.setup) : {};
  const drawRight = ([right, name]: [string, string]) => {
    const isPossible = description?.possibleCastling.includes(right) ?? false;
    const isGranted = isDescribed ? right in granted : isPossible && !position.barred.includes(right);
    const change = ({ target }: Event) =>
      apply((latest) => edits.setRight(latest, right, (target as HTMLInputElement).checked));
    return html`<label><input type="checkbox" .checked=${live(isGranted)} ?disabled=${!isPossible} @change=${change}>${name}</label>`;
  };
  return html`<div class="castling" role="group" aria-labelledby="castling">
    <span id="castling">Castling${position.chess960 ? html` <small class="hint">Chess960</small>` : nothing}</span>
    <div>${rights.map((side) => html`<div>${Object.entries(side).map(drawRight)}</div>`)}</div>
  </div>`;
}
