// The progress of slow work, and a failure with a way to try again.
import { html, nothing, type TemplateResult } from 'lit';
import '../parts/busy.js';
import { icon } from '../parts/icons.js';
import type { Task, TaskQueue } from './task-queue.js';

export function drawStatus<Kind extends Task>(
  queue: TaskQueue<Kind>,
  isShown: (task: Kind) => boolean = () => true,
): TemplateResult {
  const doing = queue.waiting.find((task) => task.doing && isShown(task))?.doing;
  const failure = queue.failed.findLast(({ task }) => isShown(task));
  return html`${doing ? html`<chesslens-busy .doing=${doing}></chesslens-busy>` : nothing}${
    failure
      ? html`<div class="refusal with-button">
          <p role="alert">${failure.message}</p>
          <button class="button" @click=${() => queue.retry()}>Try again</button>
          <button class="button sign plain" aria-label="Dismiss" @click=${() => queue.dismiss()}>${icon('close')}</button>
        </div>`
      : nothing
  }`;
}
