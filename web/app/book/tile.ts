// One diagram in a book's grid. It is as high in every state, so that settling it moves no other. It goes with grid.css.
import { html, type TemplateResult } from 'lit';
import { thumbnailOf } from '../../elements/diagram/drawing.js';
import { icon } from '../../elements/parts/icons.js';
import { count } from '../../elements/parts/wording.js';
import { type Correction, type Diagram, doubtsOf, keyOf, needsCheck, placeOf, positionOf } from './diagram.js';
import { sideNames } from './edits.js';

export interface TileActions {
  addressOf(diagram: Diagram): string;
  setTurn(diagram: Diagram, turn: 'w' | 'b'): void;
  setLeftOut(diagram: Diagram, leftOut: boolean): void;
}

function verdictOn(diagram: Diagram, correction: Correction | undefined): string {
  const { squares, turn, whole } = doubtsOf(diagram, correction);
  if (correction?.leftOut) return 'Left out';
  if (squares.length > 0) return `Check ${count(squares.length, 'square')}`;
  if (whole) return 'Worth a check';
  if (turn) return 'Whose move?';
  return correction?.position || correction?.confirmed ? 'Checked' : 'Looks right';
}

export function drawTile(diagram: Diagram, correction: Correction | undefined, actions: TileActions): TemplateResult {
  const [position, doubts] = [positionOf(diagram, correction), doubtsOf(diagram, correction)];
  const [place, leftOut] = [placeOf(diagram), Boolean(correction?.leftOut)];
  function drawSide(turn: 'w' | 'b'): TemplateResult {
    // Neither is chosen while the side is assumed, so that one tap on either answers.
    const isChosen = !doubts.turn && position.turn === turn;
    return html`<button class="button" aria-pressed=${isChosen}
      @click=${() => isChosen || actions.setTurn(diagram, turn)}>${sideNames[turn]}</button>`;
  }
  const toggle = leftOut ? 'Put back' : 'Leave out';
  return html`<li class=${leftOut ? 'left-out' : needsCheck(diagram, correction) ? 'doubtful' : ''}>
    <a href=${actions.addressOf(diagram)} data-key=${keyOf(diagram)}>
      <span class="place"><b><bdi>${diagram.sight.label ?? `Board ${diagram.board}`}</bdi></b> <span>p. ${diagram.page}</span></span>
      <span class="picture">${thumbnailOf(position.pieces, doubts.squares)}</span>
      <span class="state">${verdictOn(diagram, correction)}</span>
    </a>
    <div class="controls">
      <div class=${doubts.turn && !leftOut ? 'sides open' : 'sides'} role="group" aria-label="To move on ${place}">${drawSide('w')}${drawSide('b')}</div>
      <button class="button sign plain" aria-label="${toggle} ${place}" title=${toggle}
        @click=${() => actions.setLeftOut(diagram, !leftOut)}>${icon(leftOut ? 'undo' : 'bin')}</button>
    </div>
  </li>`;
}
