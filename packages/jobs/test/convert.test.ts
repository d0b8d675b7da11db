import { linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { FIXTURE_FOLDER, fixtures, hasPython, inPython, memoryFile, scratchFolders } from '@unsas/fixtures'
import { forge } from '@unsas/forge'
import { convert, inspect, query } from '@unsas/jobs'
import { afterAll, describe, expect, test } from 'vitest'
import { linesAt, valuesAt } from './helpers.js'

const scratch = scratchFolders(afterAll)
const number = (name, more = {}) => ({ name, type: 'number', length: 8, ...more })
const SMALL = forge({
  columns: [
    number('id', { sort: 1 }),
    number('zip', { format: 'Z', formatWidth: 5 }),
    number('owed'),
    number('day', { format: 'DATE' }),
  ],
  rows: [
    [1, 501, 2.675, 0],
    [2, 69001, '.A', 366],
    [3, null, 7, null],
    [4, 7, 8, 1],
  ],
})
const typesAt = async (location) =>
  (await inspect(location)).columns.map(({ name, valueType }) => `${name} ${valueType}`)

describe('options', () => {
  const { at } = scratch({ 's.sas7bdat': SMALL })

  test.for([
    [{ columns: ['OWED,id'], offset: 1, limit: 2 }, ['owed,id', '.A,2', '7,3']],
    [{ columns: ['owed'], where: "day >= '1960-01-02'", offset: 1 }, ['owed', '8']],
    [
      { types: { zip: 'text', owed: 'decimal(5,2)', day: 'integer' }, limit: 2 },
      ['id,zip,owed,day', '1,00501,2.68,0', '2,69001,.A,366'],
    ],
    [{ types: { zip: 'text' }, where: "zip like '00%'", columns: ['id'] }, ['id', '1', '4']],
    [{ columns: ['owed'], specialMissing: 'columns', limit: 2 }, ['owed,owed__missing', '2.675,', ',.A']],
    [{ columns: ['id,owed'], specialMissing: 'null', limit: 2 }, ['id,owed', '1,2.675', '2,']],
  ])('%j', async ([options, lines]) => {
    expect(await linesAt(at('s.sas7bdat'), options)).toEqual(lines)
  })

  test('shards share one schema, though only one has a fraction or a tag', async () => {
    for (const k of [1, 2]) {
      await convert(at('s.sas7bdat'), at(`${k}.parquet`), {
        shard: `${k}/2`,
        downcast: true,
        specialMissing: 'columns',
      })
      expect(await typesAt(at(`${k}.parquet`))).toEqual([
        'id int64',
        'zip int64',
        'owed number',
        'owed__missing string',
        'day date',
      ])
    }
  })

  test('sort keys go with the column, unless it is dropped or made text', async () => {
    const keysWith = async (options) => {
      await convert(at('s.sas7bdat'), at('keys.parquet'), { overwrite: true, ...options })
      return (await inspect(at('keys.parquet'))).sortKeys.length
    }
    expect([
      await keysWith({ downcast: true }),
      await keysWith({ columns: ['zip'] }),
      await keysWith({ types: { id: 'text' } }),
    ]).toEqual([1, 0, 0])
  })

  test.for([
    ['x.csv', { format: 'parquet' }, 'Drop one'],
    ['x.txt', {}, '--format'],
    ['x.csv', { compression: 'zstd' }, 'compression of csv'],
    ['x', { spreadsheet: true }, 'for CSV'],
    ['x', { shard: '0/2' }, 'k from 1'],
    ['x', { shard: '1/2', where: 'true', limit: 1 }, 'no --offset'],
    ['x', { types: { nope: 'text' } }, 'no column "nope"'],
    ['x', { types: { owed: 'integer' } }, 'Row 1 of column "owed"'],
    ['x', { colums: ['id'] }, 'no option "colums"'],
  ])('%s with %j is refused, and leaves nothing', async ([name, options, why]) => {
    const out = scratch()
    await expect(convert(at('s.sas7bdat'), out.at(name), options)).rejects.toThrow(why)
    expect(out.list()).toEqual([])
  })
})

test.for(fixtures().filter(({ name }) => /^(rows_|deleted|moved|no_rows)/.test(name)))(
  'the shards of $name hold each row once, in order',
  async ({ path, plain }) => {
    const { at } = scratch()
    for (let k = 1; k <= 5; k++) await convert(path, at('t'), { shard: `${k}/5`, mbSize: 0.02 })
    expect(await valuesAt(at('t'))).toEqual(plain())
    for (let k = 1; k <= 3; k++) await convert(at('t'), at('again'), { shard: `${k}/3` })
    expect(await valuesAt(at('again'))).toEqual(plain())
  },
)

test('a folder that lacks a part or a shard is refused, though its files can be named', async () => {
  const { at, list } = scratch()
  const source = `${FIXTURE_FOLDER}/rows_10000_none.sas7bdat`
  for (const gone of [1, -1]) {
    const { files } = await convert(source, at('t'), { mbSize: 0.02, overwrite: true })
    rmSync(files.at(gone).path)
    await expect(inspect(at('t'))).rejects.toThrow(`lacks ${files.at(gone).path.slice(at('t/').length)}`)
    expect((await inspect(at('t/*.parquet'))).parts).toBe(list('t').length)
  }
  for (const shard of ['1/3', '3/3']) await convert(source, at('s'), { shard })
  await expect(inspect(at('s'))).rejects.toThrow('1 of the 3 shards')
})

test('the input is never the output', async () => {
  const { at, list } = scratch({ 's.sas7bdat': SMALL })
  await convert(at('s.sas7bdat'), at('s'))
  linkSync(at('s.sas7bdat'), at('link.sas7bdat'))
  const before = list()
  for (const [from, to] of [
    ['s.sas7bdat', 's.sas7bdat'],
    ['s.sas7bdat', 'link.sas7bdat'],
    ['s', 's'],
    ['s/s_000.parquet', 's'],
    ['s', 's/s_000.parquet'],
    ['s', 's/all.parquet'],
  ])
    await expect(convert(at(from), at(to), { overwrite: true })).rejects.toThrow(/input too|among the parts/)
  expect([list(), readFileSync(at('s.sas7bdat')).equals(SMALL)]).toEqual([before, true])
})

describe('a library', () => {
  const library = () =>
    scratch({
      'lib/a.sas7bdat': SMALL,
      'lib/bad.sas7bdat': SMALL.subarray(0, 2000),
      'lib/C.CSV': 'zip,n\n12345,1\n',
      'lib/formats.sas7bcat': '',
      'lib/sub/d.sas7bdat': SMALL,
    })
  const outcomes = ({ tables }) => tables.map(({ name, status, error }) => `${name} ${error?.code ?? status}`)

  test('goes on past a bad file, and is resumed', async () => {
    const { at, list } = library()
    expect(outcomes(await convert(at('lib'), at('out'), { dryRun: true }))).toEqual([
      'C planned',
      'a planned',
      'bad TRUNCATED',
    ])
    expect(list().filter((path) => !path.startsWith('lib'))).toEqual([])
    expect(await convert(at('lib'), at('out'))).toMatchObject({ rows: 5, isLibrary: true })
    expect(list('out')).toEqual(['C', 'C/C_000.parquet', 'a', 'a/a_000.parquet'])
    writeFileSync(at('lib/bad.sas7bdat'), SMALL)
    expect(outcomes(await convert(at('lib'), at('out'), { dryRun: true }))).toEqual([
      'C EXISTS',
      'a EXISTS',
      'bad planned',
    ])
    expect(outcomes(await convert(at('lib'), at('out'), { skipExisting: true }))).toEqual([
      'C skipped',
      'a skipped',
      'bad converted',
    ])
    await convert(at('out'), at('back'), { format: 'sas7bdat' })
    expect(list('back')).toEqual(['C.sas7bdat', 'a.sas7bdat', 'bad.sas7bdat'])
  })

  test('is picked by a pattern or a list, and keeps its folders', async () => {
    const { at, list } = library()
    await convert(at('lib/**/[ad].sas7bdat'), at('out'), { format: 'csv' })
    await convert([at('lib/a.sas7bdat'), at('lib/C.CSV')], at('out'), { singleFile: true })
    expect(list('out')).toEqual(['C.parquet', 'a.csv', 'a.parquet', 'sub', 'sub/d.csv'])
    await expect(convert(at('lib'), at('all.csv'))).rejects.toThrow('holds 3 tables')
    await expect(convert(at('lib/*.xyz'), at('out'))).rejects.toThrow('no table')
  })

  test('does not take its own outputs for inputs, nor give two tables one output', async () => {
    const { at } = library()
    await convert(at('lib'), at('lib'))
    expect(outcomes(await convert(at('lib'), at('lib'), { skipExisting: true }))).toEqual([
      'C skipped',
      'a skipped',
      'bad TRUNCATED',
    ])
    writeFileSync(at('lib/A.csv'), 'x\n1\n')
    expect(outcomes(await convert(at('lib/a.*'), at('out'), { overwrite: true }))).toEqual([
      'A AMBIGUOUS',
      'a AMBIGUOUS',
    ])
  })

  test.for([
    ['s.yaml', '"*":\n  single-file: true\n  limit: 3\nc:\n  type: {ZIP: text}\nA:\n  columns: id\n  limit: 1\n'],
    [
      's.json',
      '\ufeff{"*": {"singleFile": true, "limit": 3}, "c": {"types": {"ZIP": "text"}}, "A": {"columns": ["id"], "limit": 1}}',
    ],
  ])('takes options table by table from %s', async ([name, settings]) => {
    const { at } = library()
    writeFileSync(at(name), settings)
    await convert(at('lib'), at('out'), { settings: at(name), limit: 2 })
    expect([await typesAt(at('out/C.parquet')), await valuesAt(at('out/a.parquet'))]).toEqual([
      ['zip string', 'n int64'],
      [[1]],
    ])
  })

  test.for([
    [{ b: {} }, 'no table "b"'],
    [{ a: { limt: 1 } }, 'under "a".*"limt"'],
    [{ limit: 1 }, 'under "\\*"'],
  ])('refuses the settings %j', async ([settings, why]) => {
    const { at } = library()
    await expect(convert(at('lib'), at('out'), { settings })).rejects.toThrow(new RegExp(why))
  })

  test('does not skip an output that is not whole, and is queried through its settings', async () => {
    const { at } = library()
    writeFileSync(at('a.parquet'), 'PAR1')
    await expect(convert(at('lib/a.sas7bdat'), at('a.parquet'), { skipExisting: true })).rejects.toThrow('not whole')
    const file = memoryFile()
    await query(at('lib'), 'select count(*) as n from a', file, { settings: { a: { where: 'id > 1' } } })
    expect(`${file.bytes()}`).toBe('{"n":3}\n')
  })

  test('is queried as it lies', async () => {
    const { at } = library()
    await convert(at('lib/a.sas7bdat'), at('lib/parts'), { columns: ['id,day'] })
    await convert(at('lib/a.sas7bdat'), at("lib/it's.parquet"), { columns: ['id,zip'] })
    const [file, notices] = [memoryFile(), []]
    const sql = `select a.owed, parts.day, i.zip, c.n from a join parts using (id) join "it's" i using (id), c where id = 2`
    await query(at('lib'), sql, file, { format: 'csv', onNotice: (notice) => notices.push(notice) })
    expect([`${file.bytes()}`, notices]).toEqual([
      'owed,day,zip,n\n,1961-01-01,69001,1\n',
      [expect.stringContaining('special missing')],
    ])
    await expect(query(at('lib'), sql, at('r.sas7bdat'))).rejects.toMatchObject({ code: 'SPECIAL_MISSING' })
    await query(at('lib'), 'select owed__missing from a where id = 2', at('r.sas7bdat'), { specialMissing: 'columns' })
    expect(await valuesAt(at('r.sas7bdat'))).toEqual([['.A']])
    await expect(query(at('lib'), 'from c', at('lib/C.CSV'), { overwrite: true })).rejects.toThrow('input too')
  })
})

describe.skipIf(!hasPython)("other writers' parts", () => {
  function partsBy(code) {
    const folder = scratch()
    inPython(
      `def write(name, **columns): pq.write_table(pa.table(columns), name + '.parquet')\n${code}`,
      null,
      folder.path,
    )
    return folder
  }

  test('may drift', async () => {
    const { path } = partsBy(`
write('part-10', n=[2.5], s=['x'], t=[datetime.datetime(2020, 1, 1, 5)], late=[True], d=pa.array([None], pa.string()))
write('part-2', S=pa.nulls(1), n=pa.array([1], pa.int32()), t=[datetime.date(2020, 1, 2)], d=[decimal.Decimal('1.5')])
write('part-3', n=pa.array([None], pa.string()), s=pa.array([None], pa.float64()), t=pa.nulls(1), d=[100])
open('_SUCCESS', 'w'); open('.part-2.parquet.crc', 'w')`)
    expect(await typesAt(path)).toEqual(['S string', 'n number', 't datetime', 'd decimal(20,1)', 'late boolean'])
    expect((await linesAt(path)).slice(1)).toEqual([
      ',1,2020-01-02T00:00:00,1.5,',
      ',,,100.0,',
      'x,2.5,2020-01-01T05:00:00,,true',
    ])
    const file = memoryFile()
    await query(`${path}/`, `select sum(n) as n from "${path.split(/[\\/]/).at(-1)}"`, file)
    expect(`${file.bytes()}`).toBe('{"n":3.5}\n')
  })

  test('that disagree name both files and the remedy', async () => {
    const { path } = partsBy("write('a', k=[1], v=[1], w=[2**53 + 1]); write('b', k=[2], v=['x'], w=[0.5])")
    await expect(linesAt(path)).rejects.toThrow(
      '"v" is int64 in a.parquet and string in b.parquet. Give it one type, as with --type v=text',
    )
    await expect(linesAt(path, { columns: ['w'] })).rejects.toThrow('In a.parquet: Row 1 of column "w" would lose')
    expect(await linesAt(path, { types: { v: 'text' }, columns: ['k,v'] })).toEqual(['k,v', '1,1', '2,x'])
  })

  test('get columns from folders named key=value', async () => {
    const { path } = partsBy(
      "pq.write_to_dataset(pa.table({'n': [1, 2], 'year': [2020, None], 'city': ['São/Paulo', '007']}), '.', ['year', 'city'])",
    )
    expect([await typesAt(path), (await linesAt(path)).sort()]).toEqual([
      ['n int64', 'year int64', 'city string'],
      ['1,2020,São/Paulo', '2,,007', 'n,year,city'],
    ])
  })

  test('are tables of their own if their columns differ', async () => {
    const { path } = partsBy("write('t1', a=[1]); write('t2', b=[1])")
    expect((await convert(path, scratch().path)).tables.map(({ name }) => name)).toEqual(['t1', 't2'])
    await expect(inspect(path)).rejects.toThrow('not one table')
  })
})
