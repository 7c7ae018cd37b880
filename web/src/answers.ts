// Text that the reader writes, such as a FEN or a PGN, comes a moment after the edit that it is for.

export interface AnswerHost<Answer> {
  /** What hands the text on. A tap on one of them waits until the text is up to date. */
  controls: HTMLElement[];
  show(answer: Answer): void;
  /** The text that is shown is out of date, and has to go. */
  fail(error: Error): void;
  setBusy(isBusy: boolean): void;
}

/** What it returns puts a question. Only the answer to the latest is shown. */
export function latestAnswers<Answer>(host: AnswerHost<Answer>): (question: () => Promise<Answer>) => Promise<void> {
  let latest: { question: () => Promise<Answer>; state: 'asked' | 'shown' | 'failed' } | undefined;
  let tapped: HTMLElement | undefined;

  async function ask(question: () => Promise<Answer>): Promise<void> {
    const own: typeof latest = { question, state: 'asked' };
    latest = own;
    host.setBusy(true);
    const [outcome] = await Promise.allSettled([question()]);
    if (own !== latest) return;
    own.state = outcome.status === 'fulfilled' ? 'shown' : 'failed';
    if (outcome.status === 'fulfilled') host.show(outcome.value);
    else host.fail(outcome.reason);
    host.setBusy(false);
    const control = tapped;
    tapped = undefined;
    if (own.state === 'shown') control?.click();
  }

  function holdBack(event: Event): void {
    if (!latest || latest.state === 'shown') return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tapped = event.currentTarget as HTMLElement;
    if (latest.state === 'failed') ask(latest.question);
  }

  for (const control of host.controls) control.addEventListener('click', holdBack, { capture: true });
  return ask;
}
