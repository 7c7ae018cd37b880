// The page starts the decoders' workers for the reader's, from the same script. A worker that started them itself would
// need a Trusted Types policy of its own, and in older browsers would miss the service worker.
import type { StartDecoder } from '../files/decoder-pool.js';

/** The worker that has this name decodes. Its first message is the port on which calls arrive. */
export const decoderName = 'chesslens-decoder';

interface DecoderRequest {
  calls: MessagePort;
  /** A message to the page ends the worker. One from the page is the cause of its crash. */
  control: MessagePort;
}

/** In the reader's worker. */
export const requestDecoder: StartDecoder = (onCrash) => {
  const [calls, control] = [new MessageChannel(), new MessageChannel()];
  const decoderRequest: DecoderRequest = { calls: calls.port2, control: control.port2 };
  self.postMessage({ decoderRequest }, { transfer: [calls.port2, control.port2] });
  control.port1.onmessage = ({ data }) => onCrash(data);
  function terminate(): void {
    control.port1.postMessage('end');
    control.port1.onmessage = null;
    calls.port1.close();
  }
  return { endpoint: calls.port1, takesBlobs: true, terminate };
};

/** In the page. Returns what ends all of a reader's decoders. */
export function supplyDecoders(reader: Worker, start: (name: string, onCrash: (cause: string) => void) => Worker) {
  const running = new Set<() => void>();
  reader.addEventListener('message', ({ data }: MessageEvent<{ decoderRequest?: DecoderRequest }>) => {
    if (!data.decoderRequest) return;
    const { calls, control } = data.decoderRequest;
    const worker = start(decoderName, (cause) => control.postMessage(cause));
    worker.postMessage(calls, [calls]);
    function end(): void {
      worker.terminate();
      control.close();
      running.delete(end);
    }
    running.add(end);
    control.onmessage = end;
  });
  return (): void => {
    for (const end of running) end();
  };
}
