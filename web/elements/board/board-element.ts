// <chesslens-board>: a picture of a board, the position that was read from it, and all that puts that right.
import type { PositionDescription } from 'chesslens';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import diagram from '../diagram/diagram.css';
import controls from '../parts/controls.css';
import { acceptDrops } from '../parts/drops.js';
import { EditingElement } from '../parts/editing-element.js';
import { define, messageOf } from '../parts/element.js';
import type { Edit } from '../parts/history.js';
import styles from './board-element.css';
import { descriptionOf } from './description.js';
import details from './details.css';
import { type DetailsView, drawCastling, drawFacts, drawSource, drawTools, drawTurn, drawWarnings } from './details.js';
import { type EditorHost, newMergeKey } from './editor-host.js';
import { type BoardEdit, replace } from './edits.js';
import { isEqual, isSamePhoto, isSameState } from './equality.js';
import { FenField } from './fen-field.js';
import grid from './grid.css';
import inspector from './inspector.css';
import { flippedAfter } from './orientation.js';
import { OtherViews } from './other-views.js';
import overlay from './overlay.css';
import { PictureReading } from './picture-reading.js';
import type { BoardState, EditedPosition } from './position.js';
import { SecondReading } from './second-reading.js';
import { SquareEditor } from './square-editor.js';
import { startState, stateOfFen } from './states.js';
import { Width } from './width.js';

/** Its value is the FEN. Out of the document, it sends `refusal` with what it would have said of a photo that was added. */
export class BoardElement extends EditingElement<BoardState> {
  static override styles = [controls, diagram, overlay, grid, inspector, details, styles];
  static override properties = { described: { state: true }, isDropping: { state: true } };

  /** A host's word on the position, which it may have changed in another element since this one left the document. */
  declare hostState: (() => BoardState | undefined) | undefined;
  /** The reader's last word. */
  declare private described: { description?: PositionDescription; failure?: string } | undefined;
  declare private isDropping: boolean;
  #host: EditorHost = {
    element: this,
    reader: () => this.ownReader(),
    isDisabled: () => this.isDisabled,
    commit: (edit) => this.#commit(edit),
    rewrite: () => this.#rewrite(),
  };
  #width = new Width(this);
  #squares = new SquareEditor(this.#host);
  #pictures = new PictureReading(this.#host);
  #secondReading = new SecondReading(this.#host, (position) => this.#amend(position));
  #otherViews = new OtherViews({ ...this.#host, commit: (edit) => this.#commitViews(edit) }, () =>
    this.hostState && !this.isConnected ? this.hostState() : this.state,
  );
  #fen = new FenField({ ...this.#host, commit: (edit) => this.#commitTyped(edit) }, () => this.latestValue());
  #lastEdit: Edit<BoardState | undefined> | undefined;
  /** Whether a script's `value` made the next change of state, for which there is no `change` event. */
  #isGiven = false;

  /** Whether the diagram has Black's side at the bottom. */
  get flipped(): boolean {
    return this.#squares.flipped;
  }

  /** Shows the next doubtful square up close, with the focus on its answer. */
  checkNextDoubt(): void {
    if (this.state) this.#squares.checkNextDoubt();
  }

  /** Brings what a photo cannot show into view: the side to move, which gets the focus, and castling. */
  showDetails(): void {
    this.renderRoot.querySelector('.fen')?.scrollIntoView({ block: 'nearest' });
    this.renderRoot.querySelector<HTMLElement>('.turn :checked, .turn.open input')?.focus();
  }

  override focus(options?: FocusOptions): void {
    if (this.state) this.#squares.focus(undefined, options?.preventScroll);
    else this.renderRoot?.querySelector<HTMLElement>('.set-up')?.focus(options);
  }

  override latestValue(): Promise<string> {
    // The reader's files may have come by now.
    if (this.described?.failure) this.#rewrite();
    return super.latestValue();
  }

  protected open(text: string): void {
    this.#pictures.cancel();
    this.#secondReading.cancel();
    this.#otherViews.cancel();
    this.#fen.follow(undefined);
    const show = (state: BoardState | undefined) => {
      this.#isGiven = !isSameState(state, this.state);
      this.state = state;
    };
    if (text.trim()) this.#fen.give(text, (typed) => show(stateOfFen(typed)));
    else show(undefined);
    this.#rewrite(true);
  }

  /** Each step gets a key, by which a reading that comes later joins it. */
  #commit(edit: Edit<BoardState | undefined>): void {
    if (isSameState(edit.state, this.state)) return;
    this.#lastEdit = { ...edit, merge: edit.merge ?? newMergeKey() };
    this.edit(this.#lastEdit);
  }

  #amend(position: EditedPosition): void {
    if (this.#lastEdit && this.state) this.#commit({ ...this.#lastEdit, state: { ...this.state, position } });
  }

  #commitTyped(edit: Edit<BoardState | undefined>): void {
    this.#secondReading.cancel();
    this.#squares.letGo();
    this.#commit(edit);
  }

  #commitViews(edit: Edit<BoardState | undefined>): void {
    this.#squares.letGo();
    this.#commit(edit);
  }

  #apply = (edit: (state: BoardState) => BoardEdit): void => {
    this.#squares.letGo();
    this.#fen.revert();
    if (this.state) this.#commit(edit(this.state));
  };

  async #describe(): Promise<string> {
    const position = this.state?.position;
    if (!position) return '';
    const [outcome] = await Promise.allSettled([this.ownReader().then((reader) => descriptionOf(reader, position))]);
    const word =
      outcome.status === 'fulfilled' ? { description: outcome.value } : { failure: messageOf(outcome.reason) };
    if (isEqual(this.state?.position, position)) this.described = word;
    if (outcome.status === 'rejected') throw outcome.reason;
    return outcome.value.fen;
  }

  /** The field follows the diagram at once. The value also waits for whatever is about to change that. */
  #rewrite(isQuiet = false): void {
    const finalFen = async () => {
      const parts = [this.#pictures, this.#secondReading, this.#otherViews, this.#fen];
      await Promise.allSettled([this.#describe(), ...parts.map(({ done }) => done)]);
      if (this.#fen.refusal) throw new Error(this.#fen.refusal);
      return this.#describe();
    };
    this.write(finalFen(), isQuiet);
  }

  override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.isDisabled) this.#pictures.stopScanning();
    const [before, { state }] = [changed.get('state') as BoardState | undefined, this];
    if (!changed.has('state') || isSameState(before, state)) return;
    // An undo, or another picture, leaves nothing for what was under way to go on with.
    if (!this.#lastEdit || !isSameState(this.#lastEdit.state, state) || !isSamePhoto(before?.photo, state?.photo)) {
      this.#secondReading.cancel();
      this.#otherViews.cancel();
      this.#squares.letGo();
      this.#lastEdit = undefined;
    }
    if (!state) this.described = undefined;
    this.#squares.flipped = flippedAfter(before, state, this.flipped);
    this.#fen.follow(state);
    this.#rewrite(this.#isGiven);
    this.#isGiven = false;
  }

  override firstUpdated(): void {
    // Behind a host, drops and pastes pass by to the page.
    if (this.hosted) return;
    acceptDrops(this, {
      receive: (files) => this.isDisabled || this.#pictures.receive(files),
      receiveText: (text) => this.isDisabled || this.#fen.type(text, true),
      refuse: (reason) => this.isDisabled || this.#pictures.refuse(reason),
      showDropping: (isDropping) => {
        this.isDropping = isDropping && !this.isDisabled;
      },
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // By the time it came, a host might have changed this position in another element. An added photo goes by `hostState`.
    if (this.hosted) this.#secondReading.cancel();
  }

  #viewOf(state: BoardState): DetailsView {
    return {
      state,
      description: this.described?.description,
      isDescribed: !this.isWriting,
      flipped: this.flipped,
      apply: this.#apply,
      turn: (edit) => {
        this.#apply(edit);
        this.#secondReading.afterTurn(this.state as BoardState);
      },
      flip: () => {
        this.#squares.flipped = !this.flipped;
        this.requestUpdate();
      },
      moveCorners: () => this.#secondReading.fromCorners(),
    };
  }

  async #setUp(): Promise<void> {
    this.#commit(replace(this.state, startState, 'Set up the start position'));
    await this.updateComplete;
    this.focus({ preventScroll: true });
  }

  #drawWork(view: DetailsView): TemplateResult {
    return html`<div class="work" @keydown=${this.#squares.onKey}>
      ${drawFacts(view, this.hosted ? undefined : () => this.checkNextDoubt())}
      ${this.#squares.drawPhoto()} ${this.#squares.drawBoard(drawTurn(view))}
    </div>`;
  }

  override render(): TemplateResult {
    const { state, hosted, isDisabled, isDropping } = this;
    const view = state && this.#viewOf(state);
    const { failure } = this.#secondReading;
    const [wide, pictured] = [Boolean(state) && this.#width.isWide, Boolean(state?.photo && state.position.sight)];
    const layout = { editor: true, wide, pictured, brief: Boolean(hosted) && pictured && !wide };
    return html`${this.#width.draw()}
      <fieldset role="none" class=${isDropping ? 'whole dropping' : 'whole'} ?disabled=${isDisabled} ?hidden=${hosted && !state}>
        ${hosted ? nothing : this.#pictures.draw((text) => this.#fen.type(text, true))}
        ${state ? nothing : html`<button class="button set-up" @click=${this.#setUp}>Set up a position</button>`}
        <div class=${classMap(layout)} role="group" aria-label="Reading" aria-busy=${this.isWriting}>
          ${view ? this.#drawWork(view) : nothing}
          <div class="details">
            ${this.drawSteps()} ${view ? drawTools(view) : nothing}
            ${failure ? html`<p class="refusal" role="alert">${failure}</p>` : nothing}
            ${state ? this.#otherViews.draw(state) : nothing}
            ${view ? [drawSource(view), drawWarnings(view), drawCastling(view)] : nothing}
            ${this.#fen.draw(this.described?.description?.fen ?? '', this.described?.failure)}
            <slot></slot>
            <p id="keys" class="hint" ?hidden=${!state}>
              Arrows go from square to square, Enter picks a piece up and puts it down, and Delete removes it.
              Type KQRBNP for White’s pieces and kqrbnp for Black’s.
            </p>
            <slot name="foot"></slot>
          </div>
        </div>
      </fieldset>`;
  }
}

define('chesslens-board', BoardElement);

declare global {
  interface HTMLElementTagNameMap {
    'chesslens-board': BoardElement;
  }
}
