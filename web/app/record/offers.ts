// What one tap can settle: the moves that would explain a lost board, or else what a pawn became.
import type { Recording, SettledPly } from 'chesslens';
import { html, type TemplateResult } from 'lit';
import { promotionChoices } from '../../elements/game/move-entry.js';
import { moveNumber, turnOf } from '../../elements/game/numbers.js';
import { moveName } from './game.js';

type Correct = (correction: SettledPly) => void;

const drawOffer = (text: string, choices: TemplateResult | TemplateResult[]) =>
  html`<div class="offer warning"><p>${text}</p><div class="row">${choices}</div></div>`;

function suggested({ moves, suggestion, startFen }: Recording, correct: Correct): TemplateResult | undefined {
  const [san] = suggestion;
  if (!san) return undefined;
  const line = suggestion.map((move, index) => {
    const ply = moves.length + index;
    return index === 0 || turnOf(ply, startFen).isWhite ? `${moveNumber(ply, startFen)}\u00a0${move}` : move;
  });
  const accept = html`<button class="button primary" @click=${() => correct({ ply: moves.length, san })}>Accept these moves</button>`;
  return drawOffer(`Did the game go ${line.join(' ')}?`, accept);
}

/** The latest, which the players still remember. */
function promoted(recording: Recording, correct: Correct): TemplateResult | undefined {
  const ply = recording.doubtful.findLast((doubt) => recording.moves[doubt]?.includes('=')) ?? -1;
  const move = recording.plies[ply];
  if (!move) return undefined;
  const choices = promotionChoices(move.from, move.to).map(
    ({ san, label }) => html`<button class="button" @click=${() => correct({ ply, san })}>${label}</button>`,
  );
  return drawOffer(`${moveName(recording, ply)}: what did the pawn become?`, choices);
}

export const offerFor = (recording: Recording, correct: Correct): TemplateResult | undefined =>
  suggested(recording, correct) ?? promoted(recording, correct);
