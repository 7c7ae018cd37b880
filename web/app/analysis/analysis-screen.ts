// The analysis board. It works on what its address holds, and never on an item of the library.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { doubtsOf } from '../../elements/board/doubts.js';
import { blank } from '../../elements/board/position.js';
import '../../elements/diagram/playing-diagram.js';
import '../../elements/game/move-entry.js';
import '../../elements/game/move-list.js';
import type { GivenMove } from '../../elements/game/move-entry.js';
import type { ListedMove } from '../../elements/game/move-list.js';
import { steppedByKey } from '../../elements/game/steps.js';
import controls from '../../elements/parts/controls.css';
import { define, messageOf } from '../../elements/parts/element.js';
import { drawIcon, icon } from '../../elements/parts/icons.js';
import { send } from '../send/send.js';
import { go, hashOf } from '../shell/routes.js';
import { Screen } from '../shell/screen.js';
import { analysisAddress, subjectIn } from './address.js';
import { AddressWriter } from './address-writer.js';
import {
  type Analysis,
  backInGame,
  branchOf,
  doubtfulSquares,
  fenOf,
  isInDoubt,
  isTrying,
  openAnalysis,
  sendableOf,
  subjectOf,
  withMoves,
} from './analysis.js';
import styles from './analysis-screen.css';
import evaluationStyles from './evaluation-view.css';
import { arrowsOf, drawBar, drawLines, drawVerdict } from './evaluation-view.js';
import { Evaluator } from './evaluator.js';

const engineSource = 'https://github.com/niklasf/stockfish.js/tree/v10.0.2';
const backIcon = 'M20 12H4m7-7-7 7 7 7';

/** A link may have opened the app on this screen, with nothing of the app before it. */
function goBack(): void {
  const { navigation } = window as { navigation?: { canGoBack: boolean } };
  if (navigation?.canGoBack ?? history.length > 1) history.back();
  else go(hashOf('board'), { replace: true });
}

function listedMoves(analysis: Analysis): ListedMove[] {
  const branch = branchOf(analysis);
  return analysis.line.map(({ san }, ply) => ({
    san,
    mark: isInDoubt(analysis, ply) ? 'doubtful' : undefined,
    note: ply >= branch ? 'tried' : undefined,
  }));
}

export class AnalysisScreen extends Screen {
  static override styles = [controls, evaluationStyles, styles];
  static override properties = { analysis: { state: true }, failure: { state: true }, refusal: { state: true } };

  declare private analysis: Analysis | undefined;
  /** Why the address could not be opened. */
  declare private failure: string | undefined;
  /** Why the typed move was not played. */
  declare private refusal: Error | undefined;
  #evaluator = new Evaluator(this);
  #address = new AddressWriter(this);

  #stepByKey = (event: KeyboardEvent) => {
    const ply = this.analysis && steppedByKey(event, this.analysis.ply, this.analysis.line.length);
    if (ply !== undefined) this.#change({ ply });
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#stepByKey);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#stepByKey);
  }

  override willUpdate(): void {
    if (this.isConnected && this.#address.takeNew()) this.#open();
    this.#evaluator.follow(this.analysis);
  }

  async #open(): Promise<void> {
    const { route } = this;
    this.analysis = this.failure = this.refusal = undefined;
    try {
      const analysis = await openAnalysis(this.reader, subjectIn(route.query));
      if (route === this.route) this.analysis = analysis;
    } catch (error) {
      if (route === this.route) this.failure = `This cannot be analysed. ${messageOf(error)}`;
    }
  }

  #change(changes: Partial<Analysis>): void {
    if (!this.analysis) return;
    this.analysis = { ...this.analysis, ...changes };
    this.refusal = undefined;
    this.#address.write(analysisAddress(subjectOf(this.analysis)));
  }

  /** A piece that is put where it cannot go just goes back, and only typed text is answered. */
  async #play({ san, typed }: GivenMove): Promise<void> {
    if (!this.analysis || !san) return;
    const startFen = fenOf(this.analysis);
    const answer = await this.reader.describeGame({ startFen, moves: [san] }).catch((error: Error) => error);
    if (!this.analysis || fenOf(this.analysis) !== startFen) return;
    if (!(answer instanceof Error)) this.#change(withMoves(this.analysis, answer.moves));
    else if (typed) this.refusal = answer;
  }

  #drawTop(analysis: Analysis | undefined): TemplateResult {
    const { evaluation, failure } = this.#evaluator;
    const hasStopped = failure || this.failure || analysis?.start.faults.length || evaluation?.isFinal;
    const origin = analysis?.game.length ? 'game' : 'position';
    const backToGame =
      analysis &&
      isTrying(analysis) &&
      html`<button class="button return" @click=${() => this.#change(backInGame(analysis))}>Back to the ${origin}</button>`;
    return html`<div class="top">
      <button class="button sign plain" aria-label="Back" title="Back" @click=${goBack}>${drawIcon(backIcon)}</button>
      ${drawVerdict(evaluation, hasStopped ? 'No evaluation' : 'Thinking…')} ${backToGame || nothing}
    </div>`;
  }

  #drawBoard(analysis: Analysis): TemplateResult {
    const { start, line, ply, fromBlack } = analysis;
    const [{ evaluation }, last] = [this.#evaluator, line[ply - 1]];
    return html`<div class="board">
      <chesslens-diagram .fen=${fenOf(analysis)} .fromBlack=${fromBlack} .playable=${start.faults.length === 0}
        .moved=${last ? [last.from, last.to] : []} .doubtful=${ply === 0 ? doubtfulSquares(analysis) : []}
        .arrows=${arrowsOf(evaluation?.lines ?? [])}
        @move=${({ detail }: CustomEvent<string>) => this.#play({ san: detail, typed: false })}></chesslens-diagram>
      ${drawBar(evaluation, fromBlack)}
    </div>`;
  }

  #drawAdvice(analysis: Analysis): TemplateResult | typeof nothing {
    const { evaluation, failure } = this.#evaluator;
    if (analysis.start.faults.length > 0) {
      return html`<p class="warning" role="alert">
        This position is not legal, so it cannot be analysed. ${doubtsOf(blank, analysis.start.faults).join(' ')}
      </p>`;
    }
    if (failure) {
      return html`<div class="refusal">
        <p role="alert">${failure}</p><button class="button" @click=${() => this.#evaluator.retry()}>Try again</button>
      </div>`;
    }
    return drawLines(evaluation?.lines ?? [], fenOf(analysis), ({ moves }) => this.#change(withMoves(analysis, moves)));
  }

  #drawMoves(analysis: Analysis): TemplateResult | typeof nothing {
    const { start, line, ply } = analysis;
    if (start.faults.length > 0) return nothing;
    const list = html`<chesslens-move-list .startFen=${start.fen} .moves=${guard([line], () => listedMoves(analysis))}
      .selected=${ply - 1} @ply=${({ detail }: CustomEvent<number>) => this.#change({ ply: detail + 1 })}></chesslens-move-list>`;
    return html`${line.length > 0 ? list : html`<p class="invitation hint">Move a piece or choose a line to try it out. What was scanned stays as it is.</p>`}
      <chesslens-move-entry ending="none" .place=${fenOf(analysis)} .refusal=${this.refusal}
        @move=${({ detail }: CustomEvent<GivenMove>) => this.#play(detail)}></chesslens-move-entry>`;
  }

  #drawSteps(analysis: Analysis): TemplateResult {
    const sendLine = () => send(this.reader, Promise.all([sendableOf(this.reader, analysis)]));
    return html`<chesslens-steps .at=${analysis.ply} .last=${analysis.line.length}
      @step=${({ detail }: CustomEvent<number>) => this.#change({ ply: detail })}>
      <button class="button sign" aria-label="Flip" title="Flip" @click=${() => this.#change({ fromBlack: !analysis.fromBlack })}>${icon('flip')}</button>
      <button class="button primary" @click=${sendLine}>Send</button>
    </chesslens-steps>`;
  }

  override render(): TemplateResult {
    const { analysis, failure } = this;
    const work =
      analysis &&
      html`${this.#drawBoard(analysis)}
        <div class="lines">${this.#drawAdvice(analysis)}</div>
        ${this.#drawMoves(analysis)} ${this.#drawSteps(analysis)}
        <p class="credit hint">
          Stockfish runs on this device. <a href="licences/stockfish.txt" target="_blank">GPL 3</a> ·
          <a href=${engineSource} target="_blank" rel="noreferrer">Source</a>
        </p>`;
    return html`<h1 class="unseen">Analysis</h1>
      <div class=${failure ? 'failed' : 'analysis'}>
        ${this.#drawTop(analysis)} ${failure ? html`<p class="refusal" role="alert">${failure}</p>` : work}
      </div>`;
  }
}

define('app-analysis', AnalysisScreen);
