// Pasted pairings, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stringify } from 'csv-stringify/sync';
import { seeded } from '../fixtures/samples.mjs';
import { importSources } from './sources.mjs';

const { readPairings } = await importSources('app/scoresheet/pairings/read');

const playerText = ({ title, name, rating }) =>
  [title && `<${title}>`, name, rating && `<${rating}>`].filter(Boolean).join(' ');
const pairingText = ({ board = '', white, black, result = '' }) =>
  [board, playerText(white), playerText(black), result].join('|');

function assertReads(text, pairings, { byes = [], problems = [] } = {}) {
  const { title: _, ...list } = readPairings(text);
  assert.deepEqual({ ...list, pairings: list.pairings.map(pairingText) }, { pairings, byes, problems }, text);
}

const tabbed = (...lines) => lines.join('\n').replaceAll('¦', '\t');

test('a pairing site’s table gives names, titles, ratings, boards and results, and not start numbers or points', () => {
  const rows = [
    '1¦104¦¦IM¦Berg, Eva¦2401¦2¦½ - ½¦2¦¦Müller, Jan¦1987¦7',
    '2¦3¦¦¦Øst, Åse¦0¦1½¦0 - 1¦1½¦WFM¦Li, Na¦2150¦211',
    '3¦9¦¦¦Cole, Tom¦1500¦1¦+ - -¦1¦¦Roy, Ann¦¦112',
    '4¦5¦¦¦Díaz, Ana¦1444¦0¦1¦¦¦bye¦¦',
    '5¦6¦¦¦Wolf, Kai¦1333¦0¦0¦¦¦not paired¦¦',
  ];
  const pairings = [
    '1|<IM> Berg, Eva <2401>|Müller, Jan <1987>|1/2-1/2',
    '2|Øst, Åse|<WFM> Li, Na <2150>|0-1',
    '3|Cole, Tom <1500>|Roy, Ann|',
  ];
  for (const above of [
    [],
    [
      'Spring Open - Group A',
      '',
      'Round 3 on 2024/03/09 at 14:00',
      'Bo.¦No.¦¦¦White¦Rtg¦Pts.¦Result¦Pts.¦¦Black¦Rtg¦No.',
    ],
    ['Br.¦Nr.¦¦¦Name¦Elo¦Pkt.¦Ergebnis¦Pkt.¦¦Name¦Elo¦Nr.'],
    ['Pöytä¦Nro¦¦¦Valkea¦Selo¦P¦Tulos¦P¦¦Musta¦Selo¦Nro'],
  ])
    assertReads(tabbed(...above, ...rows), pairings, { byes: ['Díaz, Ana', 'Wolf, Kai'] });
});

test('a header says which column is which', () => {
  const expected = ['7|Berg, Eva <1850>|Müller, Jan <790>|0-1'];
  for (const text of [
    'Black,BlackElo,White,WhiteElo,Result,Board\n"Müller, Jan",790,"Berg, Eva","1,850",0-1,7',
    'Board,White,Rating,Black,Rating,Result\n7,Berg, Eva,1850,Müller, Jan,790,0-1',
    'Board;White;White club;Born;White rating;Black;Black club;Born;Black rating;Result\n7;Berg, Eva;SK Ost;2009;1850;Müller, Jan;SV West;2011;790;0',
    'table,white_first_name,white_last_name,white_rating,black_first_name,black_last_name,black_rating,winner\n7,Eva,Berg,1850,Jan,Müller,790,Black',
    tabbed('Bd¦#¦Res¦White¦#¦Res¦Black', '7¦12¦0¦Berg, Eva (1850 2.0)¦31¦1¦Müller, Jan (2.0,790)'),
    tabbed('Tisch¦Teilnehmer¦DWZ¦-¦Teilnehmer¦DWZ¦Ergebnis¦¦', '7¦Berg, Eva¦1850¦-¦Müller, Jan¦790¦0¦-¦1'),
    '| # | White | Elo | Result | Elo | Black |\n|---|---|---|---|---|---|\n| 7 | Berg, Eva | 1850 | 0:1 | 790 | Müller, Jan |',
    'Bd  Black              White            Result\n 7  Müller, Jan  790   Berg, Eva  1850  0-1',
  ])
    assertReads(text, expected);
  assert.equal(readPairings('Round,White,Black\n4,Eva,Jan').pairings[0].round, '4');
});

test('lines as they are typed in a message', () => {
  assertReads(
    'Club night – Round 2\n\nEva Berg v Jan Müller\nBlack, Nick - White, Ann 1-0\nJean-Luc Roy vs. magnus1990 (draw)\nTom Cole: bye',
    ['|Eva Berg|Jan Müller|', '|Black, Nick|White, Ann|1-0', '|Jean-Luc Roy|magnus1990|1/2-1/2'],
    { byes: ['Tom Cole'] },
  );
  assertReads('Open - Group A\n1 GM Eva Berg 2501 2 1-0 1½ Jan Müller 2200\nBoard 2: Иванов Иван 1700 李娜 1650 0-1', [
    '1|<GM> Eva Berg <2501>|Jan Müller <2200>|1-0',
    '2|Иванов Иван <1700>|李娜 <1650>|0-1',
  ]);
});

test('what is ambiguous or left out is named', () => {
  const problemsOf = (text) => readPairings(text).problems.join('\n');
  assert.match(problemsOf('Eva;SK Ost;Jan;SV West'), /4 columns.*“Eva”, “SK Ost”.*White and Black/);
  assert.match(problemsOf(tabbed('Eva¦White¦Jan', 'Jan¦Black¦Eva')), /colour and opponent/);
  assert.match(problemsOf('White,Black\nEva,Jan\nBerg, Eva, Müller, Jan'), /^Line 3 has more cells than the header/);
  assert.match(problemsOf('1. e4 e5'), /^No pairing was found/);
  assert.match(problemsOf('Eva - Jan\n'.repeat(601)), /^A list may have 600 lines/);
  assert.match(problemsOf('x'.repeat(5_000_000)), /^A list may have/);
  assertReads('White;Black;Result\n\nEva;Jan;Jan-00\nAnn;Tom;1-1\nSee you soon', ['|Eva|Jan|', '|Ann|Tom|'], {
    problems: [
      'Line 3 has “Jan-00” as its result, which is left out. Write it as 1-0, ½-½ or 0-1.',
      'Line 4 has “1-1” as its result, which is left out. Write it as 1-0, ½-½ or 0-1.',
      'Line 5 is left out, since it does not name two players: “See you soon”',
    ],
  });
  assert.match(problemsOf('Board;White;Black\n1E+00;Eva;Jan'), /^Line 2 has “1E\+00” as its board, which is left out/);
  assert.equal(readPairings('Open - Group A\n1. Eva - Jan').title, 'Open - Group A');
  assertReads('Eva - Jan 1-0\0\n２. Ann\u200b - Tom', ['|Eva|Jan|1-0', '2|Ann|Tom|']);
  assertReads(' \n', []);
});

const firstNames = ['Eva', 'Jan', 'Åse', 'Jean-Luc', 'Mary Ann', 'J.', 'Иван', 'Şule'];
const lastNames = ['Berg', 'Müller', 'O’Neil', "D'Arcy", 'van der Wiel', 'White', 'Black', 'Nowak-Lis', 'Петров', 'Li'];
const spellings = [
  ['1-0', ['1-0', '1 - 0', '1:0', '1–0', '1.0-0.0']],
  ['0-1', ['0-1', '0 - 1', '0:1', '0–1']],
  ['1/2-1/2', ['1/2-1/2', '½-½', '½ - ½', '0.5-0.5', '0,5:0,5', '.5-.5', '=-=']],
  [undefined, ['', '+ - -', '-:+', '0-0', '1F-0F', '1-0 ff']],
];

function randomRound(random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [hasBoards, hasTitles, hasRatings, hasResults, isLastFirst] = Array.from({ length: 5 }, () => random() < 0.6);
  const player = () => ({
    name: isLastFirst ? `${pick(lastNames)}, ${pick(firstNames)}` : `${pick(firstNames)} ${pick(lastNames)}`,
    title: hasTitles ? pick(['GM', 'WIM', 'FM', undefined, undefined]) : undefined,
    rating: hasRatings && random() < 0.85 ? String(400 + Math.floor(random() * 2400)) : undefined,
  });
  const pairings = Array.from({ length: 1 + Math.floor(random() * 12) }, (_, index) => {
    const [result, written] = hasResults ? pick(spellings) : [undefined, ['']];
    return {
      board: hasBoards ? String(index + 1) : undefined,
      white: player(),
      black: player(),
      result,
      written: pick(written),
    };
  });
  return {
    pick,
    pairings,
    hasBoards,
    hasTitles,
    hasRatings,
    hasResults,
    title: pick(['', 'Spring Open, round 3\n\n']),
  };
}

test('any round that is written as a table is read back', () => {
  for (let seed = 1; seed <= 600; seed++) {
    const random = seeded(seed * 7919);
    const { pick, pairings, hasBoards, hasTitles, hasRatings, hasResults, title } = randomRound(random);
    const playerColumns = (colour) => [
      hasTitles && ['Title', (pairing) => pairing[colour].title],
      [colour, (pairing) => pairing[colour].name],
      hasRatings && ['Rating', (pairing) => pairing[colour].rating],
    ];
    const [white, black, result] = [
      playerColumns('white'),
      playerColumns('black'),
      hasResults && ['Result', ({ written }) => written],
    ];
    const players = random() < 0.5 ? [...white, result, ...black] : [...white, ...black, result];
    const columns = [hasBoards && ['Board', ({ board }) => board], ...players].filter(Boolean);
    const header = random() < 0.5 ? [columns.map(([heading]) => heading)] : [];
    const rows = pairings.map((pairing) => columns.map(([, cellOf]) => cellOf(pairing)));
    const options = {
      delimiter: pick(['\t', ';', ',', '|']),
      record_delimiter: pick(['\n', '\r\n']),
      quoted: random() < 0.2,
    };
    assertReads(title + stringify([...header, ...rows], options), pairings.map(pairingText));
  }
});

test('any round that is written as lines is read back', () => {
  for (let seed = 1; seed <= 400; seed++) {
    const { pick, pairings, title } = randomRound(seeded(seed * 104729));
    const [between, dot, [open, close]] = [
      pick([' - ', ' – ', '—', ' vs ', '   ']),
      pick(['.', ')', '']),
      pick([
        ['(', ')'],
        ['', ''],
      ]),
    ];
    const isResultBetween = pick([true, false]);
    const player = ({ title, name, rating }) =>
      [title, name, rating && open + rating + close].filter(Boolean).join(' ');
    const lines = pairings.map(({ board, white, black, written }) => {
      const game =
        isResultBetween && written
          ? `${player(white)} ${written} ${player(black)}`
          : `${player(white)}${between}${player(black)} ${written}`;
      return board ? `${board}${dot} ${game}` : game;
    });
    assertReads(title + lines.join('\n'), pairings.map(pairingText));
  }
});

test('no text makes it throw, or gives a name that the text does not have', () => {
  const parts = ['Eva', 'Jan', 'White', 'Black', '1', '1850', '1-0', '½', 'bye', 'GM', ...'"(),;|\t\n\r -  \0'];
  for (let seed = 1; seed <= 600; seed++) {
    const random = seeded(seed * 15485863);
    const text = Array.from({ length: 40 }, () => parts[Math.floor(random() * parts.length)]).join('');
    const letters = (some) => some.match(/\p{L}+/gu);
    for (const { white, black } of readPairings(text).pairings)
      for (const word of letters(`${white.name} ${black.name}`))
        assert.ok(text.replaceAll('"', '').replaceAll('\0', '').includes(word), text);
  }
});
