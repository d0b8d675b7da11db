// The fixtures that the writer makes.
import { loans } from './loans.js'
import { type ColumnRecipe, column, type Recipe, times } from './recipe.js'

export const MISSING = [null, ...[...'_ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `.${letter}`)]
const DATES = ['2020-02-29', '1582-01-01', '1959-12-31', '9999-12-31', '.D', null]
const DATETIMES = [
  '2020-02-29T23:59:59.123456',
  '1582-01-01T00:00:00',
  '1959-12-31T23:59:59.500',
  '9999-12-31T23:59:59',
  '._',
  null,
]
const DURATIONS = ['12:34:56.789', '00:00:00', '-00:00:01.500', '100:00:00', '.T', null]

/** Six rows of each kind of column. */
export const kinds: ColumnRecipe[] = [
  column(
    'text',
    'string',
    24,
    '$CHAR24.',
    ['plain', '  leading', 'a "quote", a comma', 'two\nlines', 'exactly twenty-four byte', null],
    { informat: '$', informatWidth: 24 },
  ),
  column('double', 'number', 8, 'BEST32.', [0.1, -0, 2 ** 53, Number.MAX_VALUE, 5e-324, null], {
    label: 'The ends of the range',
  }),
  column('flag', 'string', 1, '', ['Y', 'N', null, '0', '.', 'Y']),
  ...[3, 4, 5, 6, 7].map((length) =>
    column(`short${length}`, 'number', length, '', [0, -1, 2 ** (8 * length - 11) - 1, 0.5, '.Z', null]),
  ),
  column('money', 'number', 8, '8.2', [19.99, -0.01, 1e6, 0, 1 / 3, null], {
    informat: 'COMMA',
    informatWidth: 12,
    informatDecimals: 2,
  }),
  column('day', 'date', 8, 'YYMMDD10.', DATES),
  column('moment', 'datetime', 8, 'DATETIME26.6', DATETIMES),
  column('elapsed', 'duration', 8, 'TIME12.3', DURATIONS),
  column(
    'nothing',
    'number',
    8,
    '',
    times(6, () => null),
  ),
  column(
    'blank',
    'string',
    5,
    '',
    times(6, () => null),
  ),
]

const formats = (valueType: ColumnRecipe['valueType'], cells: ColumnRecipe['cells'], names: string) =>
  names.split(/\s+/).map((name) => column(`f_${name.toLowerCase()}`, valueType, 8, `${name}.`, cells))

const noise = (length: number, seed: number) =>
  times(length, (i) => String.fromCharCode(33 + ((i * i * seed + i * 7 + (i >> 3)) % 90))).join('')

const runs: ColumnRecipe[] = [
  column('id', 'number', 8, '', [1, 2, 3, 4, 5, 0.1]),
  column('long', 'string', 9000, '', [
    'x'.repeat(5000),
    `${' '.repeat(8000)}end`,
    'abc'.repeat(900),
    `${'@'.repeat(300)}a\0\0\0\0b`,
    null,
    noise(9000, 3),
  ]),
]

/** Rows that can be told apart, over several pages and batches. */
export const counting = (rowCount: number): ColumnRecipe[] => [
  column(
    'id',
    'number',
    8,
    '',
    times(rowCount, (i) => i),
  ),
  column(
    'grade',
    'string',
    30,
    '',
    times(rowCount, (i) => (i % 9 ? 'ABCDE'.slice(0, 1 + (i % 5)) : null)),
  ),
  column(
    'amount',
    'number',
    8,
    '',
    times(rowCount, (i) => (i % 101 ? (i * 31) % 997 : '.M')),
  ),
]

const inEachCompression = (name: string, about: string, columns: ColumnRecipe[]) =>
  Object.fromEntries(
    (['none', 'rle', 'rdc'] as const).map((compression) => [`${name}_${compression}`, { about, columns, compression }]),
  )

export const written: Record<string, Recipe> = {
  loans,
  kinds: { about: 'Every kind of column, with values at the ends of its range.', label: 'Every kind', columns: kinds },
  formats: {
    about: 'A column for each family of formats.',
    columns: [
      ...formats(
        'date',
        DATES,
        `DATE DAY DDMMYY MMDDYYS YYMMDDN DOWNAME JULIAN MMYYC YYMM MONNAME MONYY QTR YEAR YYQRP WEEKDATE
        WORDDATX YYWEEKV NENGO MINGUO B8601DA E8601DA NLDATE NLDATEYMM EURDFDD FRADFWKX`,
      ),
      ...formats(
        'datetime',
        DATETIMES,
        'DATETIME DATEAMPM MDYAMPM DTDATE DTYYQC B8601DN E8601DT E8601DZ IS8601DT NLDATM NLDATMTM EURDFDT',
      ),
      ...formats('duration', DURATIONS, 'TIME TIMEAMPM TOD HHMM HOUR MMSS NLTIME B8601TM E8601LZ'),
      ...formats('number', [1234.5, 0, -1, 21915, '.A', null], 'BEST COMMA DOLLAR PERCENT Z DATEFMT'),
      ...formats('string', ['P1D', '2020-02-29', '007', 'a', '.A', null], '$N8601B').map((recipe) => ({
        ...recipe,
        name: 'f_n8601b',
        length: 10,
      })),
    ],
  },
  missing: {
    about: 'All 28 missing values in each kind of numeric column.',
    columns: [
      column('number', 'number', 8, '', [1, ...MISSING]),
      column('short', 'number', 3, '', [1, ...MISSING]),
      column('day', 'date', 8, 'DATE9.', ['1960-01-02', ...MISSING]),
      column('moment', 'datetime', 8, 'DATETIME20.', ['1960-01-01T00:00:01', ...MISSING]),
      column('elapsed', 'duration', 8, 'TIME8.', ['00:00:01', ...MISSING]),
    ],
  },
  latin9: {
    about: 'Latin-9 text that fills its column, and so outgrows it in UTF-8.',
    encoding: 'latin9',
    label: 'Données',
    columns: [
      column('libellé', 'string', 6, '', ['œuvres', '€€€€€€', 'Žižkov', 'plain', null], { label: 'Libellé, en €' }),
    ],
  },
  shift_jis: {
    about: 'Shift-JIS text, with second bytes that look like ASCII and a character that only Windows has.',
    encoding: 'shift-jis',
    columns: [column('都市', 'string', 8, '', ['東京', '表ソ能予', 'ｶﾀｶﾅ', '①', null], { label: '都市の名前' })],
  },
  utf8: {
    about: 'UTF-8 of every length, and names that need quoting.',
    columns: [
      column('Größe (m²)', 'string', 12, '', ['é', '日本語', '😀😀😀', '\ufeffmark', 'שלום'], { label: '大きさ' }),
      column('__proto__', 'number', 8, '', [1, 2, 3, 4, 5]),
      column('select', 'string', 20, '', ['=1+1', '<b>', "it's", '%let &x;', '\\.']),
    ],
  },
  ...inEachCompression('runs', 'Long runs, repeats, and a row that hardly compresses.', runs),
  ...inEachCompression('rows_10000', 'Enough rows for several pages and batches.', counting(10_000)),
  no_rows: { about: 'Every kind of column, and no rows.', columns: kinds.map((recipe) => ({ ...recipe, cells: [] })) },
  wide: {
    about: '4,200 columns, whose metadata takes several pages and several subheaders of each kind.',
    columns: times(4200, (i) =>
      i % 4 ? column(`number_${i}`, 'number', 8, '', [i, null]) : column(`s${i}`, 'string', 4, '', [null, `${i}`]),
    ),
  },
}
