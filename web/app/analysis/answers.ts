// Turns what the engine prints during one search into whole sets of best lines.
import { type Engine, lineCount } from './engine.js';
import { type Info, infoIn, withInfo } from './uci.js';

export interface Question {
  /** A `position` command, which also names the answer. */
  position: string;
  /** Where that command ends up. */
  fen: string;
  chess960: boolean;
}

// The depths below this come within a few milliseconds, and would only flicker.
const minDepth = 6;

/** Each is the latest: those that come while the caller is busy with one are skipped. */
export async function* answersTo(
  { position, fen, chess960 }: Question,
  legalMoveCount: number,
  engine: Engine,
  signal: AbortSignal,
): AsyncGenerator<{ infos: Info[]; isFinal: boolean }> {
  let [gathered, infos]: [Info[], Info[]] = [[], []];
  let [isFinal, isNew, wake] = [false, false, () => {}];
  function hear(line: string): void {
    const info = infoIn(line, fen.includes(' w '));
    if (info) gathered = withInfo(gathered, info);
    const isWhole = info !== undefined && gathered.length === Math.min(lineCount, legalMoveCount);
    if (isWhole) infos = gathered;
    isFinal = line.startsWith('bestmove');
    isNew ||= isFinal || (isWhole && info.depth >= minDepth);
    if (isNew) wake();
  }
  signal.addEventListener('abort', () => wake());
  engine.search({ position, chess960, hear });
  while (!signal.aborted && (isNew || !isFinal)) {
    if (isNew) {
      isNew = false;
      yield { infos, isFinal };
    } else {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
}
