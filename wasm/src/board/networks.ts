// Lends the board's networks to one call of the core. Those that only some pictures need are loaded at their first run.
import type { BoardNetworks } from '../../module/core.js';
import { fromOutcome, messageOf, type Outcome } from '../errors.js';
import { type Network, type Pause, pausing } from '../runtime/pausing.js';

/** How the call that is being served gives way, and gives up. */
export interface Waits {
  pause: Pause;
  unlessCancelled<Value>(work: Promise<Value>): Promise<Value>;
}

export type WithNetworks = <Value>(
  waits: Waits | undefined,
  work: (networks: BoardNetworks) => Promise<Outcome<Value>>,
) => Promise<Value>;

export function networkLender(
  open: Pick<BoardNetworks, 'locator' | 'squares'>,
  later: Record<'diagram' | 'coordinates' | 'caption', () => Promise<Network>>,
): WithNetworks {
  return async (waits, work) => {
    // The core carries only the message, and the caller needs the code too.
    let failure: unknown;
    const onDemand =
      (load: () => Promise<Network>): Network =>
      async (inputs) => {
        // The inputs are views that another call to the core could detach during the download.
        const copies = inputs.map(({ data, dims }) => ({ data: data.slice(), dims }));
        try {
          return (await (waits?.unlessCancelled(load()) ?? load()))(copies);
        } catch (error) {
          failure = error;
          return messageOf(error);
        }
      };
    const networks = {
      ...open,
      diagram: onDemand(later.diagram),
      coordinates: onDemand(later.coordinates),
      caption: onDemand(later.caption),
    };
    const outcome = await work(pausing(networks, waits?.pause));
    if (failure) throw failure;
    return fromOutcome(outcome);
  };
}
