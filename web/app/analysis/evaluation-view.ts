// How an evaluation is shown: as a bar, a figure, lines and arrows. They go with evaluation-view.css.
import { html, nothing, type TemplateResult } from 'lit';
import type { Arrow } from '../../elements/diagram/drawing.js';
import { moveNumber, turnOf } from '../../elements/game/numbers.js';
import type { BestLine, Evaluation } from './evaluator.js';
import { figureOf, whiteShareOf, wordsFor } from './score.js';

interface Verdict {
  figure: string;
  words: string;
  whiteShare: number;
}

function verdictOf({ lines: [best], ending }: Evaluation): Verdict | undefined {
  if (best) return { figure: figureOf(best.score), words: wordsFor(best.score), whiteShare: whiteShareOf(best.score) };
  if (!ending) return undefined;
  if (ending.result === '1-0') return { figure: '1–0', words: 'Checkmate', whiteShare: 1 };
  if (ending.result === '0-1') return { figure: '0–1', words: 'Checkmate', whiteShare: 0 };
  return { figure: '½–½', words: ending.canMove ? 'Neither side can mate' : 'Stalemate', whiteShare: 0.5 };
}

export function drawBar(evaluation: Evaluation | undefined, fromBlack: boolean): TemplateResult {
  const verdict = evaluation && verdictOf(evaluation);
  return html`<div class="bar ${fromBlack ? 'from-black' : ''} ${verdict ? '' : 'waiting'}" aria-hidden="true">
    <div .style=${`scale:1 ${verdict?.whiteShare ?? 0.5}`}></div>
  </div>`;
}

/** `otherwise` is said while there is no evaluation. A screen reader is told only the last one of a search. */
export function drawVerdict(evaluation: Evaluation | undefined, otherwise: string): TemplateResult {
  const verdict = evaluation && verdictOf(evaluation);
  const best = evaluation?.lines[0]?.moves[0]?.san;
  const depth = best ? `Depth ${evaluation?.depth}${evaluation?.isFinal ? '' : '…'}` : '';
  const spoken = verdict && evaluation?.isFinal ? `${verdict.words}.${best ? ` Best is ${best}.` : ''}` : '';
  return html`<div class="evaluation" role="group" aria-label="Evaluation">
      <strong>${verdict?.figure ?? '–'}</strong>
      <p><span>${verdict?.words ?? otherwise}</span> <small>${depth}</small></p>
    </div>
    <p class="unseen" role="status">${spoken}</p>`;
}

function drawLine(line: BestLine, fen: string, choose: (line: BestLine) => void): TemplateResult {
  const [first, ...others] = line.moves.map(({ san }, ply) =>
    ply === 0 || turnOf(ply, fen).isWhite ? `${moveNumber(ply, fen)} ${san}` : san,
  );
  return html`<li><button @click=${() => choose(line)}>
    <span class="score ${line.score.value < 0 ? 'black' : ''}">${figureOf(line.score)}</span>
    <span class="moves"><b>${first}</b> ${others.join(' ')}</span>
  </button></li>`;
}

export function drawLines(
  lines: BestLine[],
  fen: string,
  choose: (line: BestLine) => void,
): TemplateResult | typeof nothing {
  if (lines.length === 0) return nothing;
  return html`<ol aria-label="Best lines">${lines.map((line) => drawLine(line, fen, choose))}</ol>`;
}

// A move that gives up this share of the bar gets the lightest arrow.
const blunderShare = 0.15;

export function arrowsOf(lines: BestLine[]): Arrow[] {
  const shares = lines.map(({ score }) => whiteShareOf(score));
  return lines.flatMap(({ moves: [move] }, rank) => {
    const loss = Math.abs((shares[0] ?? 0) - (shares[rank] ?? 0));
    const weight = rank === 0 ? 1 : 0.4 * Math.max(1 - loss / blunderShare, 0);
    return move ? [{ from: move.from, to: move.to, weight }] : [];
  });
}
