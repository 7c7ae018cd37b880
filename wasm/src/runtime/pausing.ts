// Lets a reader in the core give way, or give up, after each run of a network.
import type { BoardNetworks } from '../../module/core.js';
import { messageOf } from '../errors.js';

export type Network = BoardNetworks['locator'];

/** Resolves when the work may go on, and rejects if it is no longer wanted. */
export type Pause = () => Promise<void>;

/** As the core awaits one. A rejection would leave it waiting for ever. */
export const pauseForCore = (pause?: Pause) => async (): Promise<string | undefined> =>
  pause?.().then(() => undefined, messageOf);

/** The pause comes after the run, since the inputs are views that another call to the core could detach. */
export function pausing<Networks extends Record<string, Network>>(networks: Networks, pause?: Pause): Networks {
  if (!pause) return networks;
  const paused =
    (network: Network): Network =>
    async (inputs) => {
      const outputs = await network(inputs);
      return pause().then(() => outputs, messageOf);
    };
  return Object.fromEntries(Object.entries(networks).map(([name, network]) => [name, paused(network)])) as Networks;
}
