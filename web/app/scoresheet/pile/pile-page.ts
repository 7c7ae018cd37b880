// The pile: how far it has been read, more pages for it, and what can be done to all its games at once.
import { html, LitElement, type TemplateResult } from 'lit';
import controls from '../../../elements/parts/controls.css';
import { define, emit } from '../../../elements/parts/element.js';
import { count } from '../../../elements/parts/wording.js';
import { isFinished } from '../../../elements/scoresheet/state.js';
import fixedBar from '../../shell/fixed-bar.css';
import { isWaiting } from '../game.js';
import inputs from '../new-game-inputs.css';
import { drawNewGameInputs } from '../new-game-inputs.js';
import notices from '../notices.css';
import { drawHalt, drawHandwriting, drawLeftOut, drawRefusal } from '../notices.js';
import { hasMoves } from '../sendable.js';
import { firstPageTopic, type Services, servicesProperty } from '../services.js';
import { drawPileInput } from '../sources.js';
import { acceptProposals, group, putPileAway } from './actions.js';
import { drawOnward, exportPile, stepAfter } from './onward.js';
import './pile-list.js';
import styles from './pile-page.css';
import { doubtCount } from './progress.js';
import proposalList from './proposal-list.css';
import { drawProposals } from './proposal-list.js';
import type { Proposal } from './proposals.js';

const layouts = [
  ['One page', 1, 0],
  ['Two pages', 2, 0],
  ['Two copies of one page', 1, 1],
  ['Two copies of two pages', 2, 2],
] as const;

function tallyOf({ games: { pile, isLoading }, intake }: Services): string {
  const amount = (number: number, what: string) => (number > 0 ? [`${number} ${what}`] : []);
  const parts = [
    ...(isLoading ? ['loading'] : []),
    ...(intake.waiting > 0 ? [`opening ${count(intake.waiting, 'file')}`] : []),
    ...amount(pile.filter(isWaiting).length, 'to read'),
    ...amount(pile.filter((game) => game.sheet && !isFinished(game)).length, 'to check'),
    ...amount(pile.filter(({ failure }) => failure !== undefined).length, 'unreadable'),
  ];
  return parts.join(', ') || (pile.length > 0 ? 'all read, no doubts' : 'no sheets yet');
}

/** It sends `pictures` with the files of one new game, and `show` with the path of another page. */
export class PilePage extends LitElement {
  static override styles = [controls, fixedBar, inputs, notices, proposalList, styles];
  static override properties = { services: servicesProperty, lastId: {}, hasExported: { state: true } };

  declare services: Services;
  /** The game that was on view before, if any. */
  declare lastId: string;
  declare private hasExported: boolean;
  #layout: (typeof layouts)[number] = layouts[0];

  readonly #show = (path: string) => emit(this, 'show', path);

  #drawOnward(proposed: Proposal[]): TemplateResult {
    const { games } = this.services;
    const { pile } = games;
    const joining = { label: 'Join them', take: () => acceptProposals(games, proposed) };
    const exportAll = () => {
      exportPile(this.services);
      this.hasExported = true;
    };
    return drawOnward(
      proposed.length > 0 ? joining : stepAfter(pile, '', this.#show),
      pile.some(hasMoves) ? exportAll : undefined,
    );
  }

  #drawSteps(): TemplateResult {
    const { pile } = this.services.games;
    const first =
      pile.find((game) => game.sheet && !isFinished(game)) ?? pile.find(isWaiting) ?? pile.find(({ sheet }) => sheet);
    const drawStep = (label: string, path: string | undefined) =>
      html`<button class="button" aria-disabled=${!path} @click=${() => path && this.#show(path)}>${label}</button>`;
    return html`${drawStep('Camera', 'camera')}${drawStep('Round', 'round')}
      ${drawStep('Doubts', doubtCount(pile) > 0 ? 'doubts' : undefined)}${drawStep('Check the games', first?.id)}`;
  }

  #drawGrouping(): TemplateResult {
    const choose = ({ target }: Event) => {
      this.#layout = layouts[(target as HTMLSelectElement).selectedIndex] ?? layouts[0];
    };
    return html`<div class="grouping">
      <label><span>Each game has</span><select class="field" @change=${choose}>${layouts.map(([name]) => html`<option>${name}</option>`)}</select></label>
      <button class="button" @click=${() => group(this.services.games, this.#layout[1], this.#layout[2])}>Group</button>
    </div>`;
  }

  override render(): TemplateResult {
    const { games, intake, queue, profiles, proposals, round } = this.services;
    const proposed = games.isLoading || intake.waiting > 0 ? [] : proposals.among(games.pile, round.value?.apart);
    const unexported = this.hasExported ? games.pile.filter((game) => !hasMoves(game)).length : 0;
    const clear = () => {
      putPileAway(this.services);
      intake.dismissLeftOut();
    };
    return html`<div class="heading">
        <div class="title"><h1>Pile of ${count(games.pile.length, 'game')}</h1> <p class="hint">${tallyOf(this.services)}</p></div>
        ${drawNewGameInputs((files) => emit(this, 'pictures', files))} ${this.#drawOnward(proposed)}
      </div>
      <div class="tools">
        ${this.#drawSteps()}
        ${drawPileInput((files) => intake.addToPile(files))}
        ${this.#drawGrouping()}
      </div>
      ${drawRefusal(intake)} ${drawLeftOut(intake)} ${drawHalt(queue)}
      <p class=${unexported > 0 ? 'warning' : 'unseen'} role="status">${unexported > 0 ? `The export leaves out ${count(unexported, 'game')} with no moves read.` : ''}</p>
      ${drawProposals(proposed, this.services)}
      <app-pile-list .services=${this.services} .currentId=${this.lastId}
        @show=${({ detail }: CustomEvent<string>) => this.#show(detail)}></app-pile-list>
      <div class="ending">
        <button class="button" @click=${clear}>Put the pile away</button>
        <p class="hint">Tap a page to see it, move it or remove it. Group leaves alone the games that you have corrected or named.</p>
        ${drawHandwriting(profiles, firstPageTopic)}
      </div>`;
  }
}

define('app-pile', PilePage);
