// The caller's half of a reader.
import {
  checkedBoardOptions,
  checkedCorners,
  checkedCorrection,
  checkedLabel,
  checkedPage,
  checkedPages,
  checkedSamples,
  checkedText,
  mostSetPictures,
  stateOf,
} from './arguments.js';
import { calibrateCamera, readSquares } from './camera/client.js';
import { recordGame } from './camera/recorder-client.js';
import { connect, type Platform } from './connection.js';
import { invalid, withContext } from './errors.js';
import { release } from './pictures.js';
import type { ReaderOf, ReaderOptions } from './types.js';

const preloadable = ['board', 'scoresheet', 'occupancy', 'recorder'];

export function readerOn<Source, Prepared>(
  platform: Platform<Source, Prepared>,
  readerOptions: ReaderOptions,
): ReaderOf<Source> {
  const connection = connect(platform, readerOptions);
  const { request, sendable, withPicture } = connection;

  return {
    readBoard: async (picture, options) =>
      request(options?.signal, async ({ service, call }) => {
        const checked = checkedBoardOptions(options ?? {});
        return withPicture(picture, (sent) => service.readBoard(call(), sent, checked));
      }),
    readBoards: async (picture, options) =>
      request(options?.signal, async ({ service, call }) => {
        const checked = checkedBoardOptions({ ...options, corners: undefined });
        return withPicture(picture, (sent) => service.readBoards(call(), sent, checked));
      }),
    learnSet: async (samples, previous, options) =>
      request(options?.signal, async ({ service, call }) => {
        const sent = [];
        try {
          for (const [index, sample] of checkedSamples(samples, mostSetPictures, 'One or two').entries()) {
            const check = async () => ({ ...checkedLabel(sample), picture: await sendable(sample.picture) });
            sent.push(await withContext(`samples[${index}]`, check));
          }
          return await service.learnSet(call(), sent, previous);
        } finally {
          for (const { picture } of sent) release(picture);
        }
      }),
    readScoresheet: async (pages, options) =>
      request(options?.signal, async ({ service, call }) => {
        const { language, fen, handwriting, otherCopy } = options ?? {};
        const checked = { language: checkedText('language', language), fen: checkedText('fen', fen), handwriting };
        const copies = [checkedPages(pages), checkedPages(otherCopy ?? [])];
        if (copies[0]?.length === 0) invalid('Give at least one page.');
        const sent = await Promise.all(copies.map((copy) => Promise.all(copy.map(sendable))));
        return service.readScoresheet(call(), sent, checked);
      }),
    correctScoresheet: async (sheet, correction) =>
      request(correction?.signal, async ({ service, call }) =>
        service.correctScoresheet(call(), stateOf(sheet), checkedCorrection(correction)),
      ),
    learnHandwriting: async (sheets, previous, options) =>
      request(options?.signal, async ({ service, call }) =>
        service.learnHandwriting(call(), [sheets].flat().map(stateOf), previous),
      ),
    readOccupancy: async (picture, options) =>
      request(options?.signal, async ({ service, call }) => {
        const corners = checkedCorners(options?.corners);
        return withPicture(picture, async (sent) => {
          const logo = options?.logo == null ? undefined : await withContext('The logo', () => sendable(options.logo));
          try {
            return await service.readOccupancy(call(), sent, logo, corners);
          } finally {
            release(logo);
          }
        });
      }),
    calibrateCamera: async (samples, options) => calibrateCamera(connection, samples, options ?? {}),
    readSquares: async (frame, profile, options) => readSquares(connection, frame, profile, options ?? {}),
    recordGame: async (options) => recordGame(connection, options ?? {}),
    checkPosition: async (fen, options) =>
      request(options?.signal, async ({ service, call }) =>
        service.checkPosition(call(), checkedText('fen', fen) ?? invalid('Pass a FEN.')),
      ),
    decodePictures: async (file, options) =>
      request(options?.signal, async ({ service, call }) => {
        const page = checkedPage(options?.page);
        return withPicture(file, (sent) => service.decodePictures(call(), sent, page));
      }),
    countPages: async (file, options) =>
      request(options?.signal, ({ service, call }) => withPicture(file, (sent) => service.countPages(call(), sent))),
    async preload(what = 'board', options = {}) {
      if (!preloadable.includes(what)) invalid("Preload 'board', 'scoresheet', 'occupancy' or 'recorder'.");
      return request(options.signal, ({ service, call }) => service.preload(call(), what));
    },
    dispose: connection.dispose,
  };
}
