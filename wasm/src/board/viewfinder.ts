// The caller's half of a viewfinder.
import type { Connection } from '../connection.js';
import { invalid } from '../errors.js';
import { inTurn } from '../order.js';
import { recorderOrders } from '../orders.js';
import type { ViewfinderOf, ViewfinderOptions } from '../types.js';

export async function startViewfinder(
  connection: Connection,
  options: ViewfinderOptions,
): Promise<ViewfinderOf<unknown>> {
  const lane = connection.openLane();
  try {
    await lane.call(
      'startViewfinder',
      inTurn(options, () => ({ set: options.set })),
    );
  } catch (error) {
    lane.close();
    throw error;
  }
  let disposal: Promise<void> | undefined;
  return {
    async push(frame, pushOptions) {
      if (disposal) invalid('This viewfinder was disposed of. Start another with `startViewfinder`.');
      if (lane.isBroken()) invalid("This viewfinder ended when the reader's worker stopped. Start another.");
      return lane.call('pushToViewfinder', recorderOrders.push(frame, pushOptions));
    },
    dispose() {
      disposal ??= lane.close();
      return disposal;
    },
  };
}
