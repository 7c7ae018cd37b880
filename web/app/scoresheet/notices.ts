// What more than one page of the tab has to say. It goes with notices.css.
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../elements/parts/icons.js';
import { type HandwritingProfiles, profileName } from './handwriting.js';
import type { Intake } from './intake.js';
import type { ReadingQueue } from './reading-queue.js';

type Drawn = TemplateResult | typeof nothing;

function drawReasons(reasons: string[], dismiss: () => void): Drawn {
  if (reasons.length === 0) return nothing;
  return html`<div class="notice refusal">
    <div role="alert" tabindex=${reasons.length > 1 ? 0 : nothing}>${reasons.map((reason) => html`<p>${reason}</p>`)}</div>
    <button class="button sign plain" aria-label="Dismiss" title="Dismiss" @click=${dismiss}>${icon('close')}</button>
  </div>`;
}

export const drawRefusal = (intake: Intake): Drawn =>
  drawReasons(intake.refusal ? [intake.refusal] : [], () => intake.dismissRefusal());

export const drawLeftOut = (intake: Intake): Drawn => drawReasons(intake.leftOut, () => intake.dismissLeftOut());

export function drawHalt(queue: ReadingQueue): Drawn {
  if (!queue.trouble) return nothing;
  return html`<div class="notice refusal">
    <p role="alert">${queue.trouble}</p>
    <button class="button" @click=${() => queue.goOn()}>Go on reading</button>
  </div>`;
}

export function drawHandwriting(profiles: HandwritingProfiles, topic: string): Drawn {
  const { inUse } = profiles;
  if (!inUse) return nothing;
  return html`<div class="notice">
    <p class="hint">Your next sheets are read with ${profileName(inUse)} in mind.</p>
    <button class="button" @click=${() => profiles.forget(inUse, topic)}>Forget it</button>
  </div>`;
}
