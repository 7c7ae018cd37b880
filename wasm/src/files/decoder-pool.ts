// Lends each job a decoder's worker of its own. So no job waits behind another, and an abort ends only its own.
import { type Endpoint, transfer, wrap } from 'comlink';
import { ChesslensError, fromOutcome, type Outcome } from '../errors.js';
import type { FileContent, PageSource } from '../pictures.js';
import { unlessAbandoned } from './abandon.js';
import type { Decoder, DocumentFormat } from './decoder.js';
import { bytesOf } from './header.js';
import { idleMs, mostOpenDocuments } from './recent-documents.js';

export interface DecoderWorker {
  endpoint: Endpoint;
  /** Whether a Blob of a file on disk can be sent to it. */
  takesBlobs: boolean;
  terminate(): unknown;
}
export type StartDecoder = (onCrash: (cause: string) => void) => DecoderWorker;

type Job<Value> = (decoder: Decoder, fileToSend: () => Promise<FileContent>) => Promise<Outcome<Value>>;

export interface DecoderPool {
  run<Value>(file: FileContent, job: Job<Value>, signal: AbortSignal | undefined): Promise<Value>;
  /** The document stays open in its worker. If that has been ended, a page opens it in another. */
  open(format: DocumentFormat, file: FileContent, signal: AbortSignal | undefined): Promise<PageSource[]>;
}

interface Running {
  worker: DecoderWorker;
  decoder: Decoder;
  openFile?: FileContent;
  failJob?: (error: Error) => void;
  idleTimer?: ReturnType<typeof setTimeout>;
}

async function copyFor({ takesBlobs }: DecoderWorker, file: FileContent): Promise<FileContent> {
  if (takesBlobs || file instanceof Uint8Array) return file;
  const bytes = await bytesOf(file);
  return transfer(bytes, [bytes.buffer]);
}

export function decoderPool(startDecoder: StartDecoder): DecoderPool {
  // The one that has been idle longest comes first.
  const idle = new Set<Running>();

  function take(running: Running): Running {
    idle.delete(running);
    clearTimeout(running.idleTimer);
    return running;
  }

  // WebAssembly never gives memory back, and an idle worker may never collect its garbage.
  const end = (running: Running) => take(running).worker.terminate();

  function start(): Running {
    const worker = startDecoder((cause) => {
      running.failJob?.(new ChesslensError('asset-load', `The decoder's worker stopped: ${cause}. Try again.`));
      end(running);
    });
    const running: Running = { worker, decoder: wrap(worker.endpoint) as unknown as Decoder };
    return running;
  }

  function choose(file: FileContent): Running {
    const all = [...idle];
    const spare = all.find(({ openFile }) => openFile === file) ?? all.find(({ openFile }) => !openFile);
    if (spare) return take(spare);
    return all.length >= mostOpenDocuments ? take(all[0] as Running) : start();
  }

  function giveBack(running: Running): void {
    running.failJob = undefined;
    running.idleTimer = setTimeout(() => end(running), idleMs);
    idle.add(running);
    for (const surplus of [...idle].slice(0, -mostOpenDocuments)) end(surplus);
  }

  async function lend<Value>(
    file: FileContent,
    job: (running: Running) => Promise<Outcome<Value>>,
    signal: AbortSignal | undefined,
  ): Promise<Value> {
    signal?.throwIfAborted();
    const running = choose(file);
    const working = new Promise<Outcome<Value>>((resolve, reject) => {
      running.failJob = reject;
      job(running).then(resolve, reject);
    });
    const outcome = await unlessAbandoned(working, signal).catch((error) => {
      end(running);
      throw error;
    });
    // A library that has failed may be in any state.
    if (!('value' in outcome)) running.openFile = undefined;
    giveBack(running);
    return fromOutcome(outcome);
  }

  async function open(format: DocumentFormat, file: FileContent, signal: AbortSignal | undefined) {
    async function openIn(running: Running): Promise<Outcome<number>> {
      running.openFile = file;
      return running.decoder.open(format, await copyFor(running.worker, file));
    }
    async function drawIn(running: Running, index: number) {
      const opened = running.openFile === file ? undefined : await openIn(running);
      return opened && !('value' in opened) ? opened : running.decoder.draw(index);
    }
    const pageAt =
      (_: unknown, index: number): PageSource =>
      (pageSignal) =>
        lend(file, (running) => drawIn(running, index), pageSignal);
    return Array.from({ length: await lend(file, openIn, signal) }, pageAt);
  }

  return {
    open,
    run: (file, job, signal) => lend(file, ({ decoder, worker }) => job(decoder, () => copyFor(worker, file)), signal),
  };
}
