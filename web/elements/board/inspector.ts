// One square up close: its crop from the photo, and the likeliest pieces to choose from.
import { html, nothing, type TemplateResult } from 'lit';
import { drawPiece, pieceName } from '../diagram/pieces.js';
import { icon } from '../parts/icons.js';
import { drawCrop, type PhotoView } from './overlay.js';
import { openDoubts } from './position.js';

export interface InspectorActions {
  choose(piece: string | null): void;
  skip(): void;
  close(): void;
}

const mostChoices = 4;

function percent(probability: number): string {
  if (probability < 0.005) return '<1%';
  return probability > 0.995 ? '>99%' : `${Math.round(100 * probability)}%`;
}

export function drawInspector(view: PhotoView, square: string, actions: InspectorActions): TemplateResult {
  const present = view.position.pieces[square] ?? null;
  const candidates = view.reading.candidates[square] ?? [];
  const likeliest = [...new Set([...candidates.map(({ piece }) => piece), null])].slice(0, mostChoices);
  const pieces = likeliest.includes(present) ? likeliest : [present, ...likeliest].slice(0, mostChoices);
  // A book keeps no candidates for the squares that it is sure of.
  const oddsOf = (piece: string | null) =>
    candidates.length > 0 ? percent(candidates.find((candidate) => candidate.piece === piece)?.probability ?? 0) : '';
  const drawChoice = (piece: string | null) =>
    html`<button class="piece-button" aria-pressed=${piece === present} @click=${() => actions.choose(piece)}>
      ${piece ? html`<span role="img" aria-label=${pieceName(piece)}>${drawPiece(piece)}</span>` : html`<b>Empty</b>`}
      <small>${oddsOf(piece)}</small>
    </button>`;
  const drawSign = (name: 'on' | 'close', label: string, act: () => void) =>
    html`<button class="button sign plain" aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;
  const hasOtherDoubts = openDoubts(view.position).some((other) => other !== square);

  return html`<section class="inspector" aria-labelledby="question">
    ${drawCrop(view, square)}
    <div class="question">
      <h2 id="question">What is on ${square}?</h2>
      ${hasOtherDoubts ? drawSign('on', 'Skip to the next doubt', actions.skip) : nothing}
      ${drawSign('close', 'Back to the whole photo', actions.close)}
    </div>
    <div class="likeliest">${pieces.map(drawChoice)}</div>
  </section>`;
}
