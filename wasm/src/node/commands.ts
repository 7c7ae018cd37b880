// What each command reads and prints.
import { messageOf } from '../errors.js';
import {
  type BoardReading,
  ChesslensError,
  createReader,
  type ReadScoresheetOptions,
  type Scoresheet,
} from './index.js';

const mostMovesListed = 5;

function reportFailure(name: string, error: unknown): void {
  console.error(`${name}: ${error instanceof ChesslensError ? `${error.code}: ` : ''}${messageOf(error)}`);
  process.exitCode = 1;
}

function boardDoubts({ doubtful, warnings }: BoardReading): string {
  return [doubtful.length > 0 ? `check ${doubtful.join(' ')}` : 'check the position', ...warnings].join('; ');
}

function sheetDoubts({ doubtful, moves, warnings }: Scoresheet): string {
  const numbered = moves.map(({ san, fen }) => {
    const [, turn, , , , number] = fen.split(' ');
    return turn === 'b' ? `${number}.${san}` : `${Number(number) - 1}...${san}`;
  });
  const worst = doubtful.slice(0, mostMovesListed).map((ply) => numbered[ply]);
  return [...(worst.length > 0 ? [`check ${worst.join(' ')}`] : []), ...warnings].join('; ');
}

export async function readBoards(photos: string[], json: boolean, turn: 'w' | 'b' | undefined): Promise<void> {
  const reader = await createReader();
  for (const photo of photos) {
    try {
      const board = await reader.readBoard(photo, { turn });
      console.log(json ? JSON.stringify({ ...board, file: photo }) : board.fen);
      if (!json && !board.reliable) console.error(`${photo}: ${boardDoubts(board)}`);
    } catch (error) {
      reportFailure(photo, error);
    }
  }
  await reader.dispose();
}

/** A page that cannot be read is reported, and the game is read from the others. */
export async function readSheets(
  games: string[][],
  json: boolean,
  options: ReadScoresheetOptions<string>,
): Promise<void> {
  const reader = await createReader();
  const readable = async (pages: string[]) => {
    const good: string[] = [];
    for (const page of pages) {
      await reader.readScoresheet(page).then(
        () => good.push(page),
        (error) => reportFailure(page, error),
      );
    }
    return good;
  };
  const print = async (pages: string[], otherCopy: string[]) => {
    const sheet = await reader.readScoresheet(pages, { ...options, otherCopy });
    console.log(json ? JSON.stringify({ ...sheet, files: [...pages, ...otherCopy] }) : sheet.pgn);
    if (!json && sheetDoubts(sheet)) console.error(`${pages[0]}: ${sheetDoubts(sheet)}`);
  };
  const otherCopy = [options.otherCopy ?? []].flat() as string[];
  for (const pages of games) {
    await print(pages, otherCopy)
      .catch(async (error) => {
        if (pages.length + otherCopy.length === 1) throw error;
        const [own, other] = [await readable(pages), await readable(otherCopy)];
        if (own.length > 0) await print(own, other);
      })
      .catch((error) => reportFailure(pages.join(' '), error));
  }
  await reader.dispose();
}
