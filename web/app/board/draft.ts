// An open board as the library is to keep it.
import type { Reader } from 'chesslens';
import { descriptionOf } from '../../elements/board/description.js';
import { blank, type EditedPosition, isUnfinished } from '../../elements/board/position.js';
import type { Notation } from '../store/items.js';
import type { Put } from '../store/store.js';
import { type OpenBoard, photoOf } from './open-board.js';

export async function notationOf(reader: Reader, position: EditedPosition): Promise<Notation> {
  const { fen } = await descriptionOf(reader, position);
  return { notation: fen, fen };
}

export function putOf(reader: Reader, board: OpenBoard): Put {
  const [{ id, title, origin, state }, photo] = [board, photoOf(board)];
  return {
    draft: {
      id,
      kind: 'position',
      title,
      origin,
      notation: '',
      unfinished: !state || isUnfinished(state.position),
      data: {
        size: photo ? [photo.width, photo.height] : null,
        position: state?.position ?? blank,
        ...(photo?.text && { text: photo.text }),
      },
      files: photo ? [photo.blob, ...(state?.otherViews ?? [])] : [],
    },
    notation: state && notationOf(reader, state.position),
  };
}
