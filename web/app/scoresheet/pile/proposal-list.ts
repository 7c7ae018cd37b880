// The pages that seem to belong together, for the user to look over. It goes with proposal-list.css.
import { html, nothing, type TemplateResult } from 'lit';
import { photoUrl } from '../../../elements/board/photo-url.js';
import { pagesOf } from '../../../elements/scoresheet/state.js';
import type { Game } from '../game.js';
import type { Services } from '../services.js';
import { keepApart } from './actions.js';
import type { Proposal } from './proposals.js';

const wordList = new Intl.ListFormat('en-GB');

function drawProposal(proposal: Proposal, services: Services): TemplateResult {
  const { own, other } = proposal;
  const numbers = (some: Game[]) => wordList.format(some.map((game) => String(services.games.pile.indexOf(game) + 1)));
  const pages = own.length > 1 ? `${numbers(own)} are one game’s pages, in that order.` : '';
  const copy = `${numbers(other)} ${other.length > 1 ? 'are' : 'is'} the other copy of ${numbers(own)}.`;
  const pictures = [...own, ...other]
    .flatMap(pagesOf)
    .map(({ blob }) => html`<img loading="lazy" decoding="async" alt="" src=${photoUrl(blob)}>`);
  return html`<li>
    ${pictures}<p>${pages} ${other.length > 0 ? copy : ''}</p>
    <button class="button" aria-label="Keep apart ${numbers([...own, ...other])}" @click=${() => keepApart(services, proposal)}>Keep apart</button>
  </li>`;
}

export function drawProposals(found: Proposal[], services: Services): TemplateResult | typeof nothing {
  if (found.length === 0) return nothing;
  return html`<section class="proposals warning" aria-labelledby="proposals">
    <h2 id="proposals">These seem to belong together</h2>
    <ul>${found.map((proposal) => drawProposal(proposal, services))}</ul>
  </section>`;
}
