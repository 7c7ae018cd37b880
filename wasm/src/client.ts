// The caller's half of a reader.
import { readBook } from './board/book.js';
import { startViewfinder } from './board/viewfinder.js';
import { calibrateCamera } from './camera/client.js';
import { connect, type Platform } from './connection.js';
import { methodsOf, type ReaderMethods, readerOrders } from './orders.js';
import { recordGame } from './recorder/client.js';
import type { ReaderOf, ReaderOptions } from './types.js';

export function readerOn<Source, Prepared>(
  platform: Platform<Source, Prepared>,
  readerOptions: ReaderOptions,
): ReaderOf<Source> {
  const connection = connect(platform, readerOptions);
  return {
    ...methodsOf<ReaderMethods>(readerOrders, connection.call),
    readBook: (file, options) => readBook(connection.call, file, options ?? {}),
    startViewfinder: async (options) => startViewfinder(connection, options ?? {}),
    calibrateCamera: async (samples, options) => calibrateCamera(connection, samples, options ?? {}),
    recordGame: async (options) => recordGame(connection, options ?? {}),
    dispose: connection.dispose,
  };
}
