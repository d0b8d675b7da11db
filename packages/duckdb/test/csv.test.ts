import { openCsv } from '@unsas/duckdb'
import { anyTable, columnsIn, fixtures, memoryFile, scratchFolders, sourceOf } from '@unsas/fixtures'
import { openSas7bdat } from '@unsas/sas7bdat'
import { openContent, TempFolder } from '@unsas/storage'
import { csvSink, typeNamed } from '@unsas/text'
import { copy, datasetSource, typeText } from '@unsas/transfer'
import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'

const scratch = scratchFolders(afterAll)
const temp = new TempFolder(scratch().path)

/** Each column as its type and values. */
async function read(bytes, options = {}, name = 'x.csv') {
  const content = await openContent(scratch({ [name]: bytes }).at(name), { temp })
  const source = await openCsv(content, { temp, ...options })
  try {
    const columns = await columnsIn(source)
    expect(columns[0].length).toBe(source.rowCount)
    return Object.fromEntries(source.schema.fields.map((field, i) => [field.name, [typeText(field), ...columns[i]]]))
  } finally {
    await source.close()
  }
}

const CLEAN = `id,city,balance,opened,zip
1,Lyon,1234.5,2021-01-14,00501
2,Orléans €,-20.25,2021-03-25,69001
3,"Nîmes, ""Gard""",,2020-12-31,30000
4,Paris,7,2019-07-04,75001
`
const day = (iso) => Date.parse(iso) / 864e5
const TABLE = {
  id: ['int64', 1n, 2n, 3n, 4n],
  city: ['string', 'Lyon', 'Orléans €', 'Nîmes, "Gard"', 'Paris'],
  balance: ['number', 1234.5, -20.25, null, 7],
  opened: ['date', ...['2021-01-14', '2021-03-25', '2020-12-31', '2019-07-04'].map(day)],
  zip: ['string', '00501', '69001', '30000', '75001'],
}
const splitAt = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter)
const dated = (spelling) => CLEAN.replace(/(\d{4})-(\d\d)-(\d\d)/g, spelling)
const MONTHS = 'JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC'.match(/.../g)

test.for(
  Object.entries({
    'nothing odd': CLEAN,
    tabs: splitAt('\t'),
    bars: splitAt('|'),
    'semicolons and decimal commas': splitAt(';').replaceAll('.', ','),
    'thousands points': splitAt(';').replaceAll('.', ',').replace('1234', '1.234'),
    'thousands commas': CLEAN.replace('1234.5', '"1,234.5"'),
    'a sep= line': `sep=;\n${splitAt(';')}`,
    'a blank after each comma': splitAt(', '),
    'a separator at each end': CLEAN.replaceAll('\n', ',\n'),
    'a separator at the end of the data only': CLEAN.replace(/(\d)\n/g, '$1,\n'),
    'everything quoted': CLEAN.replace(/(?<=^|,)(?![" ]|$)[^,\n]*/gm, '"$&"'),
    'a byte order mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${splitAt('\t')}`, 'utf16le'),
    'big-endian UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(CLEAN.replace('€', '\x80'), 'latin1'),
    "Windows's line ends": CLEAN.replaceAll('\n', '\r\n'),
    "an old Mac's line ends": CLEAN.replaceAll('\n', '\r'),
    'mixed line ends': CLEAN.replace('01\n', '01\r\n'),
    'no last line end': CLEAN.trimEnd(),
    'blank lines and rows': `\n${CLEAN.replace('\n3', '\n\n,,,,\n   \n3')},,,,\n\n`,
    'a title': `Loans, by "city"\n\n${CLEAN}`,
    'a padded title and details': `Loans;;;;\nExported;2024-01-01;;;\n;;;;\n${splitAt(';')}`,
    'a row of group names': `Who,,What,,\n${CLEAN}`,
    'a labelled detail': `Exported:,2024-01-01,by,me,\n${CLEAN}`,
    'a rule under the names': CLEAN.replace('\n', '\n--,----,-------,------,---\n'),
    'a Ctrl-Z': `${CLEAN}\x1a`,
    'a footer': `${CLEAN}(4 rows)\n`,
    'a padded footer after a blank row': `${CLEAN},,,,\nConfidential,,,,\nSource: ledger,,,,`,
    'a row of totals': `${CLEAN}Total,,1221.25,,\n`,
    'padded names': CLEAN.replace('id,city', 'id , city '),
    "SAS's missing values and dates": dated((_, y, m, d) => `${d}${MONTHS[m - 1]}${y}`).replace('",,', '",.,'),
    'the day first': dated('$3/$2/$1'),
    'the month first': dated('$2/$3/$1'),
    'dates with points': dated('$3.$2.$1'),
  }),
)('a file with %s reads as the clean one', async ([, bytes]) => {
  expect(await read(bytes)).toEqual(TABLE)
})

test('a name may look like a pattern or a partition', async () => {
  expect(await read(CLEAN, {}, "k=v/it's [1]*.csv.gz")).toEqual(TABLE)
})

test('says what it left out or guessed', async () => {
  const notices = []
  await read(
    Buffer.from(
      `Title\n${CLEAN.replace('\n3', '\n,,,,\n3').replace('-20.25', 'n/a').replace('€', '')}Source: us\n`,
      'latin1',
    ),
    { onNotice: (notice) => notices.push(notice) },
  )
  expect(notices.map((notice) => notice.match(/--[\w-]+/)[0])).toEqual([
    '--encoding',
    '--skip-rows',
    '--footer-rows',
    '--keep-blank-rows',
    '--null',
  ])
})

const A = { tag: '.A' }

test.for([
  [
    ['1', '-2', '.', '.A'],
    ['int64', 1n, -2n, null, A],
  ],
  [
    ['.', '._'],
    ['number', null, { tag: '._' }],
  ],
  [
    ['1', '1e3', '-0', 'NaN', '-inf'],
    ['number', 1, 1000, -0, Number.NaN, -Infinity],
  ],
  [
    ['9007199254740992', '0'],
    ['int64', 2n ** 53n, 0n],
  ],
  [
    ['1', '9007199254740993'],
    ['string', '1', '9007199254740993'],
  ],
  [
    ['0.10000000000000001', '1.000000000000000056e-01'],
    ['number', 0.1, 0.1],
  ],
  [
    ['1234567890123456.78', '0.5'],
    ['decimal(18,2)', 123456789012345678n, 50n],
  ],
  [['+33612345678'], ['string', '+33612345678']],
  [
    ['T', 'F'],
    ['string', 'T', 'F'],
  ],
  [
    ['TRUE', 'false'],
    ['boolean', true, false],
  ],
  [
    ['12345E108', '594918104'],
    ['string', '12345E108', '594918104'],
  ],
  [['192.168.100.200'], ['string', '192.168.100.200']],
  [['Nan'], ['string', 'Nan']],
  [
    ['1.2.10', '1.3.11'],
    ['string', '1.2.10', '1.3.11'],
  ],
  [['2:10'], ['string', '2:10']],
  [
    ['25:00:00', '-0:00:01.5'],
    ['duration', 90_000_000_000n, -1_500_000n],
  ],
  [
    ['1970-01-02', '01JAN1970:00:00:01'],
    ['datetime', 86_400_000_000n, 1_000_000n],
  ],
  [['1970-01-01T01:00:00+01:00'], ['datetime(UTC)', 0n]],
  [['1970-01-01 00:00:00.0000001'], ['datetime(ns)', 100n]],
  [
    ['1970-01-01 00:00:00Z', '1970-01-01 00:00:00'],
    ['string', '1970-01-01 00:00:00Z', '1970-01-01 00:00:00'],
  ],
  [['2021-02-29'], ['string', '2021-02-29']],
  [
    ['', ''],
    ['string', null, null],
  ],
])('the values %j are %o', async ([cells, expected]) => {
  expect((await read(`k,x\n${cells.map((cell) => `k,${cell}\n`).join('')}`)).x).toEqual(expected)
})

test('types are decided on the whole file', async () => {
  const { zip, text, fraction, date } = await read(
    `zip,text,fraction,date\n${'12345,1,1,01/02/2020\n'.repeat(100_000)}01234,x,0.5,01/13/2020\n`,
  )
  expect([zip, text, fraction, date].map((cells) => [cells[0], cells[1], cells.at(-1)])).toEqual([
    ['string', '12345', '01234'],
    ['string', '1', 'x'],
    ['number', 1, 0.5],
    ['date', day('2020-01-02'), day('2020-01-13')],
  ])
})

test('one column settles the spelling of another', async () => {
  expect(await read('a;b;c;d\n1,234;0,5;01/02/2020;13/01/2020\n')).toMatchObject({
    a: ['number', 1.234],
    c: ['date', day('2020-02-01')],
  })
  expect(await read('a,b\n"1,2",0.5\n')).toMatchObject({ a: ['string', '1,2'] })
})

describe.for([
  ['d\n01/02/2020\n', '--date-order', { dateOrder: 'mdy' }, { d: ['date', day('2020-01-02')] }],
  ['d\n01JAN20\n', '--year-cutoff', { yearCutoff: 1900 }, { d: ['date', day('1920-01-01')] }],
  ['a;b\n1.234;x\n', '--decimal', { decimal: ',' }, { a: ['int64', 1234n] }],
  ['a,b\n"1,2",x\n', '--decimal', { decimal: ',' }, { a: ['number', 1.2] }],
  ['1,x\n2,y\n3,z\n', '--header-rows', { headerRows: 0 }, { column1: ['int64', 1n, 2n, 3n] }],
  ['name\nSmith, John\nDoe, Jane\n', '--skip-rows', { skipRows: 0 }, { name: ['string', 'Smith, John', 'Doe, Jane'] }],
  ['x\n1,5\n2,25\n', '--skip-rows', { skipRows: 0 }, { x: ['number', 1.5, 2.25] }],
  ['name,,\nAnn,1,2\nBob,3,4\n', '--skip-rows', { skipRows: 0 }, { column2: ['int64', 1n, 3n] }],
  ['Report\n\nname\nAnn\n', '--skip-rows', { skipRows: 2 }, { name: ['string', 'Ann'] }],
  ['a,b\n1,x\n2,y\nsee note,\n', '--footer-rows', { footerRows: 0 }, { a: ['string', '1', '2', 'see note'] }],
  ['a,b\nkg,m\n1,2\n3,4\n5,6\n', '--header-rows 2', { headerRows: 2 }, { a: ['int64', 1n, 3n, 5n] }],
  ['a,b\nx,1\ny,2\nTotal,3\n', '--footer-rows', { footerRows: 1 }, { b: ['int64', 1n, 2n] }],
  ['a,b,c\nx,1,2\ny,2,3\nz,3', '--footer-rows', { footerRows: 1 }, { b: ['int64', 1n, 2n] }],
  [
    Buffer.from('a\n\xcc\xee\xf1\xea\xe2\xe0\n', 'latin1'),
    '--encoding',
    { encoding: 'cp1251' },
    { a: ['string', 'Москва'] },
  ],
  [Buffer.from('a\nBia\xb3ystok\n', 'latin1'), '--encoding', { encoding: 'wlatin2' }, { a: ['string', 'Białystok'] }],
  [Buffer.from('a\n\x93\x8c\x8b\x9e\n', 'latin1'), '--encoding', { encoding: 'shift-jis' }, { a: ['string', '東京'] }],
  [
    Buffer.from('a\n\xc3\xa9\xc3\xa9\nx\xe9\n', 'latin1'),
    '--invalid-text',
    { encoding: 'utf-8', invalidText: 'replace' },
    { a: ['string', 'éé', 'x\ufffd'] },
  ],
])('%j', ([bytes, option, options, expected]) => {
  test(`names ${option}, which settles it`, async () => {
    await expect(read(bytes)).rejects.toThrow(option)
    expect(await read(bytes, options)).toMatchObject(expected)
  })
})

test.for([
  ['', 'no header'],
  [`${CLEAN}5,Secret\n6,a,1,2020-01-01,1\n`, 'Line 6 has 2 values where the table has 5'],
  [`Title\n${CLEAN}5,Secret,1,2020-01-01,1,more\n6,a,1,2020-01-01,1\n`, 'Line 7 has 6 values'],
  [`${CLEAN}5`, 'Line 6 has 1 value '],
  [`${CLEAN}5,"Secret,1,2020-01-01,1\n6,a,1,2020-01-01,1\n`, 'quote'],
  ['a\tb\n1\t"Secret\n2\tsaid "so\n3\tx\n', 'quote'],
])('%j is refused, with no value in the message', async ([bytes, why]) => {
  const error = await read(bytes).catch((error) => error)
  expect([error.message, error.message.includes('Secret')]).toEqual([expect.stringContaining(why), false])
})

test.for([
  'name,city\nAnn,Rome\nBob,Oslo,Norway\nCy,Bonn,Germany\n',
  'name,city,phone\nAnn,Rome\nBob,Oslo\nCy,Bonn\n',
  'name,city\nAnn,Rome\nBob,Oslo,none\nCy,Bonn,5\nDi,Graz,6\nEd,Linz,7\n',
  '"x","y"\n"1",1.5,"a"\n"2",2.5,"b"\n',
])('no row of the ragged %j passes for a title', async (bytes) => {
  await expect(read(bytes, { headerRows: 1 })).rejects.toThrow(/Line 1 has.*--skip-rows/)
  await expect(read(bytes, { skipRows: 0 })).rejects.toThrow(/Line \d has \d values? where/)
})

test('odd rows that are data stay', async () => {
  expect(await read('x\n1\n\n3\n\n(3 rows affected)\n')).toEqual({ x: ['int64', 1n, null, 3n] })
  expect(await read('x,y\n1.5,a\n2.5,b\n#N/A,\n')).toMatchObject({ x: ['string', '1.5', '2.5', '#N/A'] })
  expect(await read('land,2019,2020\nFR,1,2\n')).toMatchObject({ 2019: ['int64', 1n] })
  expect(await read('ip;x\n192.168.100.200;a\n')).toMatchObject({ ip: ['string', '192.168.100.200'] })
})

test('names are made distinct, and rows and markers can be kept', async () => {
  expect(Object.keys(await read(',a,A,a_2,\n1,x,y,z,w\n'))).toEqual(['column1', 'a', 'A_3', 'a_2', 'column5'])
  expect(await read('a,b\n1,NA\n,\nNA,x\n', { null: ['NA'], keepBlankRows: true })).toEqual({
    a: ['int64', 1n, null, null],
    b: ['string', null, null, 'x'],
  })
  expect(await read('a,b\n1,5" nail\n2,"Hi" he said\n')).toMatchObject({ b: ['string', '5" nail', '"Hi" he said'] })
  expect(await read('a,b\n')).toEqual({ a: ['string'], b: ['string'] })
})

describe('our own CSV', () => {
  async function throughCsv(source, options = {}) {
    const file = memoryFile()
    await copy(source, csvSink(file))
    const typesFor = () => new Map(source.schema.fields.map((field, i) => [i, field]))
    return Object.values(await read(file.bytes(), { typesFor, ...options })).map(([, ...cells]) => cells)
  }

  test.for(fixtures().filter(({ columns }) => columns.length))('gives $name back', async ({ path, plain }) => {
    expect(await throughCsv(datasetSource(await openSas7bdat(path)))).toEqual(plain())
  })

  test('gives any table back, with empty text as null', async () => {
    for (const table of fc
      .sample(anyTable(60), { seed: 8, numRuns: 80 })
      .filter(({ fields }) => fields.every(({ type }) => type !== 'bytes')))
      expect(await throughCsv(sourceOf(table))).toEqual(
        table.columns.map((cells) => cells.map((cell) => (cell === '' ? null : cell))),
      )
  })

  test('gives any double back with no help', async () => {
    const numbers = fc.sample(fc.double({ noNaN: true }), { seed: 9, numRuns: 20_000 })
    expect(
      await throughCsv(sourceOf({ fields: [{ name: 'x', ...typeNamed('number') }], columns: [numbers] }), {
        typesFor: undefined,
      }),
    ).toEqual([numbers])
  })
})
