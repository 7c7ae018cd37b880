// What the command says about itself.

/** A mistake in the command line. Nothing is read, and the exit status is 2. */
export class Mistake extends Error {}

export const usage = `Usage: chesslens board [options] PHOTO...
       chesslens sheet [options] PAGE...
       chesslens game [options] VIDEO... | FRAME...`;

export const help = `${usage}

board prints the position in each photo, screenshot or diagram as FEN, one a line.
sheet prints the game on the pages of one scoresheet as PGN.
game prints each game in a fixed camera's videos or frames, taken in the order given, as PGN. Setting the pieces up
again begins the next game, with White and Black swapped. Play after an illegal move follows as a second part.

Each input is a picture, a file with pages (PDF, TIFF, GIF), a folder, or - for standard input. A folder gives its
pictures in natural order, without its sub-folders. game also takes MP4, MOV and WebM videos, for which ffmpeg has to
be installed, and the videos of a folder that has no picture.
Doubts and errors go to standard error, and so does a progress bar if that is a terminal.

Options:
  --format FORMAT    board: fen, epd, pgn, csv or json; sheet and game: pgn, csv or json
                     csv and json have a record for every input, also for one that failed
  --json             print each whole reading as JSON, one a line, and no record of a failure
  --jobs N           read N pictures at a time, with the same output; left out, up to 4, by the cores
  -h, --help         show this text
  -v, --version      show the version

Tags for PGN:
  --white NAME, --black NAME, --event NAME, --site PLACE, --date 2024-03-09, --round N, --result 1-0
  --tag NAME=VALUE   any tag, such as WhiteElo=1850; repeat it for more

Options of board:
  --turn SIDE        the side to move: w or b; left out, it is what a diagram shows, or else White
  --all              print every board in the book's order, from every page
  --page PAGES       read only these pages, counted from 1: 12, or 3,10-20,300-
  --occupancy        use no model, and print 64 of . w b for the squares from a8 to h1
  --logo FILE        with --occupancy, a crop of a mark that is printed beside a1

Options of sheet:
  --language CODE    the language of the piece letters, such as de; detected if left out
  --other-copy PAGE  a page of the opponent's sheet; repeat it for more
  --fen FEN          the position before the first move
  --each             read each page as a game of its own

Options of game:
  --fen FEN          the position from which the first game starts
  --start seen       start the first game from the position in the first clear frame; this is also done unasked
                     if the pieces are not set up
  --profile FILE     a camera profile as JSON; left out, the first frame calibrates
  --result is for the first game. --date replaces the date on which a video was filmed.

Exit status: 0 if every input was read, 1 if some were not, 2 for a mistake in the command.`;
