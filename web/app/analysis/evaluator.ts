// Keeps the engine on the position that is on view, for as long as it is on view, and has its lines put into SAN.
import type { GameDescription, PlayedMove, Reader } from 'chesslens';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { messageOf } from '../../elements/parts/element.js';
import { type Analysis, fenOf } from './analysis.js';
import { answersTo, type Question } from './answers.js';
import { Engine } from './engine.js';
import { positionCommand, type Score } from './uci.js';

export interface BestLine {
  score: Score;
  moves: PlayedMove[];
}

export interface Evaluation {
  /** The best first. There are none if the game is over. */
  lines: BestLine[];
  depth: number;
  isFinal: boolean;
  ending?: { result: NonNullable<GameDescription['result']>; canMove: boolean };
}

const maxLinePlies = 12;
const maxRemembered = 500;

function questionOf(analysis: Analysis | undefined): Question | undefined {
  // The engine may crash on an illegal position.
  if (!analysis || analysis.start.faults.length > 0) return undefined;
  const { start, line, ply } = analysis;
  const position = positionCommand(start.fen, line.slice(0, ply));
  return { position, fen: fenOf(analysis), chess960: start.setup.chess960 };
}

export class Evaluator implements ReactiveController {
  /** Why there is no answer. It stands until `retry`. */
  failure: string | undefined;
  #host: ReactiveControllerHost & { reader: Reader };
  #engine = new Engine((message) => this.#fail(message));
  /** By position, so that none can be shown for another, and stepping back finds its answer there. */
  #known = new Map<string, Evaluation>();
  #question: Question | undefined;
  /** Aborted when the answer is no longer wanted. */
  #asking: AbortController | undefined;
  #isOnScreen = false;

  constructor(host: ReactiveControllerHost & { reader: Reader }) {
    this.#host = host;
    host.addController(this);
    document.addEventListener('visibilitychange', () => this.#ask());
  }

  get evaluation(): Evaluation | undefined {
    return this.#question && this.#known.get(this.#question.position);
  }

  hostConnected(): void {
    [this.#isOnScreen, this.failure] = [true, undefined];
  }

  hostDisconnected(): void {
    [this.#isOnScreen, this.#question] = [false, undefined];
    this.#ask();
  }

  follow(analysis: Analysis | undefined): void {
    const question = questionOf(analysis);
    if (!this.#isOnScreen || question?.position === this.#question?.position) return;
    this.#question = question;
    this.#ask();
  }

  retry(): void {
    this.failure = undefined;
    this.#host.requestUpdate();
    this.#ask();
  }

  #fail(message: string): void {
    this.failure = message;
    this.#host.requestUpdate();
    this.#ask();
  }

  #ask(): void {
    this.#asking?.abort();
    if (!this.#isOnScreen || document.hidden || this.failure) {
      this.#engine.close();
      return;
    }
    this.#engine.search();
    if (!this.#question || this.evaluation?.isFinal) return;
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.#evaluate(this.#question, signal).catch((error) => signal.aborted || this.#fail(messageOf(error)));
  }

  #learn(position: string, evaluation: Evaluation): void {
    this.#known.set(position, evaluation);
    const [oldest = ''] = this.#known.keys();
    if (this.#known.size > maxRemembered) this.#known.delete(oldest);
    this.#host.requestUpdate();
  }

  async #evaluate(question: Question, signal: AbortSignal): Promise<void> {
    const { position, fen } = question;
    const describe = (moves: string[]) => this.#host.reader.describeGame({ startFen: fen, moves }, { signal });
    const { result, legalMoves } = await describe([]);
    signal.throwIfAborted();
    if (result) {
      this.#learn(position, { lines: [], depth: 0, isFinal: true, ending: { result, canMove: legalMoves.length > 0 } });
      return;
    }
    for await (const { infos, isFinal } of answersTo(question, legalMoves.length, this.#engine, signal)) {
      const depth = infos[0]?.depth ?? 0;
      // A search that is taken up again has to catch up with what is shown.
      const known = this.#known.get(position);
      if (known && depth <= known.depth) {
        if (isFinal) this.#learn(position, { ...known, isFinal });
        continue;
      }
      const lines = await Promise.all(
        infos.map(async ({ score, moves }) => ({ score, moves: (await describe(moves.slice(0, maxLinePlies))).moves })),
      );
      this.#learn(position, { lines, depth, isFinal });
    }
  }
}
