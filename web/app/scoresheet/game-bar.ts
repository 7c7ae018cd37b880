// The row above a game: the way back, its place in the pile, and new pages.
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../elements/parts/icons.js';
import { type Game, nameOf } from './game.js';
import { drawNewGameInputs } from './new-game-inputs.js';
import type { Receiver } from './sources.js';

/** It goes round, and passes over what could not be read. */
function gameAfter(pile: Game[], at: number): Game | undefined {
  return [...pile.slice(at + 1), ...pile.slice(0, at)].find(({ failure }) => failure === undefined);
}

export function drawBar(
  pile: Game[],
  game: Game | undefined,
  show: (path: string) => void,
  receive: Receiver,
): TemplateResult {
  const at = game ? pile.indexOf(game) : -1;
  const next = at < 0 ? undefined : gameAfter(pile, at);
  const back = pile.length > 0 ? 'Back to the pile' : 'Back to the start';
  const name = game ? nameOf(game) : 'Scoresheet';
  return html`<button class="button sign plain" aria-label=${back} title=${back} @click=${() => show('')}>${icon('back')}</button>
    <h1 tabindex="-1">${at < 0 ? html`<span>${name}</span>` : html`<span><span class="noun">Game</span> ${at + 1} of ${pile.length}</span> <small>${name}</small>`}</h1>
    ${at < 0 ? nothing : html`<button class="button" aria-disabled=${!next} @click=${() => next && show(next.id)}>Next game</button>`}
    ${drawNewGameInputs(receive)}`;
}
