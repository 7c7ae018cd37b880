// A position that is open: the editor, with what the app adds to it.
import type { Reader } from 'chesslens';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../elements/board/board-element.js';
import type { BoardElement } from '../../elements/board/board-element.js';
import { type BoardState, isTurnOpen, isUnfinished, openDoubts, type Photo } from '../../elements/board/position.js';
import controls from '../../elements/parts/controls.css';
import { define, emit, messageOf } from '../../elements/parts/element.js';
import type { Edit } from '../../elements/parts/history.js';
import { analysisAddress } from '../analysis/address.js';
import { send } from '../send/send.js';
import '../shell/next-step.js';
import { go } from '../shell/routes.js';
import { tell } from '../shell/toast.js';
import type { Entry } from '../store/items.js';
import { isSearched, neighboursOf, openNeighbour, searchPicture } from './neighbours.js';
import { nameOf, type OpenBoard } from './open-board.js';
import type { OpenBoards } from './open-boards.js';
import './picker.js';
import styles from './position-view.css';
import { canTeach } from './set-teaching.js';

/** It sends `show` with the id of a board that was picked. */
export class PositionView extends LitElement {
  static override styles = [controls, styles];
  static override properties = {
    board: { attribute: false },
    set: { attribute: false },
    pickingFor: { state: true },
    said: { state: true },
  };

  declare reader: Reader;
  declare boards: OpenBoards;
  declare board: OpenBoard & { state: BoardState };
  /** The set in use. */
  declare set: Entry | undefined;
  /** The id of the board over which the picker is open. */
  declare private pickingFor: string | undefined;
  declare private said: string | undefined;
  #search: { blob: Blob; stop: AbortController } | undefined;

  get #editor(): BoardElement {
    return this.renderRoot.querySelector('chesslens-board') as BoardElement;
  }

  async focusDiagram(): Promise<void> {
    await this.updateComplete;
    await this.#editor.updateComplete;
    this.#editor.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pickingFor = undefined;
    this.requestUpdate();
  }

  /** Other boards are looked for only in a diagram's picture, and only while that is on view. */
  override updated(): void {
    const { photo, position } = this.board.state;
    const wanted = this.isConnected && photo && position.sight?.diagram && !isSearched(photo) ? photo : undefined;
    if (wanted?.blob === this.#search?.blob) return;
    this.#search?.stop.abort();
    this.#search = wanted && { blob: wanted.blob, stop: new AbortController() };
    if (wanted && this.#search) this.#searchIn(wanted, this.#search.stop.signal);
  }

  async #searchIn(photo: Photo, signal: AbortSignal): Promise<void> {
    await searchPicture(this.reader, photo, signal).catch((error) =>
      tell(`Other boards in this picture were not looked for. ${messageOf(error)}`),
    );
    if (signal.aborted) return;
    const { length } = neighboursOf(this.board);
    this.said = length > 1 ? `This picture has ${length} boards to pick from.` : '';
    this.requestUpdate();
  }

  async #pick(index: number | null): Promise<void> {
    this.pickingFor = undefined;
    if (index === null) return;
    const beside = this.board;
    const id = await openNeighbour(this.boards, beside, index);
    if (this.board.id !== beside.id) return;
    emit(this, 'show', id);
    this.said = `Board ${index + 1} of ${neighboursOf(beside).length}.`;
    // The button that opened the picker has gone with its editor.
    requestAnimationFrame(() => this.renderRoot.querySelector<HTMLElement>('.pick')?.focus({ preventScroll: true }));
  }

  #send(): void {
    const sendables = this.#editor.latestValue().then((notation) => {
      const { position } = this.board.state;
      const [unfinished, doubtful] = [isUnfinished(position), openDoubts(position)];
      return [{ kind: 'position' as const, title: nameOf(this.board), notation, unfinished, doubtful }];
    });
    send(this.reader, sendables);
  }

  async #analyse(): Promise<void> {
    const editor = this.#editor;
    try {
      const fen = await editor.latestValue();
      const doubtful = openDoubts(this.board.state.position);
      if (editor.isConnected) go(analysisAddress({ fen, doubtful, fromBlack: editor.flipped }));
    } catch (error) {
      tell(messageOf(error));
    }
  }

  #drawPicking(): TemplateResult | typeof nothing {
    const { length } = neighboursOf(this.board);
    if (length < 2) return nothing;
    const open = () => {
      this.pickingFor = this.board.id;
    };
    return html`<button slot="photo" class="button primary pick" aria-haspopup="dialog" @click=${open}>Pick from ${length} boards</button>`;
  }

  #drawPicker(): TemplateResult | typeof nothing {
    if (this.pickingFor !== this.board.id) return nothing;
    const neighbours = neighboursOf(this.board);
    return html`<app-board-picker .photo=${this.board.state.photo} .boards=${neighbours.map(({ corners }) => corners)}
      .current=${neighbours.findIndex(({ reading }) => !reading)}
      @picked=${({ detail }: CustomEvent<number | null>) => this.#pick(detail)}></app-board-picker>`;
  }

  #drawEditor(): TemplateResult {
    const { id, state } = this.board;
    const { chosen, barred, sight } = state.position;
    // Unless it has a sign for the first, a picture shows neither whose move it is nor who may castle.
    const isUnmarked = ['assumed', 'check', undefined].includes(sight?.turnFrom);
    const lacksDetails = isTurnOpen(state.position) || (sight && isUnmarked && !chosen.turn && barred.length === 0);
    const teaching = html`<app-set-teaching .reader=${this.reader} item=${id} .state=${state} .known=${this.set}></app-set-teaching>`;
    return html`<chesslens-board hosted .reader=${this.reader} .state=${state} .hostState=${() => this.boards.find(id)?.state}
      @refusal=${({ detail }: CustomEvent<string>) => tell(detail)}
      @edit=${({ detail }: CustomEvent<Edit<BoardState>>) => this.boards.edit(id, detail)}>
      ${this.#drawPicking()} ${canTeach(state) ? teaching : nothing}
      <app-next-step slot="foot" item=${id} noun="square" .doubts=${openDoubts(state.position).length}
        details=${lacksDetails ? 'Whose move?' : ''} @check=${() => this.#editor.checkNextDoubt()}
        @details=${() => this.#editor.showDetails()} @send=${this.#send} @analyse=${this.#analyse}></app-next-step>
    </chesslens-board>`;
  }

  override render(): TemplateResult {
    return html`${keyed(this.board.id, this.#drawEditor())}${this.#drawPicker()}
      <p class="unseen" role="status">${this.said}</p>`;
  }
}

define('app-position', PositionView);
