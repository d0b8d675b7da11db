import { forge } from '@unsas/forge'
import { formatText, isNull, missingTag, openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hex, number, range, readColumn, string } from './helpers.js'

const date = number('x', { format: 'DATE' })
const datetime = number('x', { format: 'DATETIME' })
const time = number('x', { format: 'TIME' })
const isoOf = (dates) => dates.map((value) => value.toISOString())

async function vectorOf(column, cells, options = {}) {
  const file = await openSas7bdat(forge({ columns: [column], rows: cells.map((cell) => [cell]) }), options)
  return (await file.readAll())[0].columns[0]
}

describe('missing values', () => {
  const tags = [...'_ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `.${letter}`)

  test.for([number('x'), number('x', { length: 3 }), date, datetime, time])(
    'all 28 survive in $format $length',
    async (column) => {
      for (const missingScheme of ['index', 'letter']) {
        expect(await readColumn(column, [null, ...tags], { specialMissing: 'tag' }, { missingScheme })).toEqual([
          null,
          ...tags,
        ])
      }
      expect(await readColumn(column, ['.A', null])).toEqual([null, null])
      const vector = await vectorOf(column, [1, '.Z', null])
      expect([vector.nullCount, vector.tagCount, [...vector.validity]]).toEqual([2, 1, [1]])
      expect(range(3).map((row) => [isNull(vector, row), missingTag(vector, row)])).toEqual([
        [false, null],
        [true, '.Z'],
        [true, null],
      ])
    },
  )

  test('other NaNs are ordinary, and infinities are values', async () => {
    const cells = [Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, -0]
    expect(await readColumn(number('x'), cells, { raw: true })).toEqual([null, ...cells.slice(1)])
  })

  test('blank text is null, or empty when raw', async () => {
    expect(await readColumn(string('x', 5), ['', ' a', 'a\0b\0'])).toEqual([null, ' a', 'a\0b'])
    expect(await readColumn(string('x', 1), ['', 'a'], { raw: true })).toEqual(['', 'a'])
  })
})

test('a short numeric is a cut double, not a float', async () => {
  expect(await readColumn(number('x', { length: 4 }), [0.1])).toEqual([0.09999996423721313])
})

describe('dates and times', () => {
  test("SAS's calendar has no 29 February in 4000 and 8000", async () => {
    const days = [-138061, -1, 0, 745153, 745154, 2206122, 2206123, 2936547, 6589335]
    const iso = [
      '1582-01-01',
      '1959-12-31',
      '1960-01-01',
      '4000-02-28',
      '4000-03-01',
      '8000-02-28',
      '8000-03-01',
      '9999-12-31',
      '+020000-12-31',
    ]
    expect(isoOf(await readColumn(date, days))).toEqual(iso.map((day) => `${day}T00:00:00.000Z`))
    const lastSeconds = days.map((day) => day * 86400 + 86399)
    expect(isoOf(await readColumn(datetime, lastSeconds))).toEqual(iso.map((day) => `${day}T23:59:59.000Z`))
  })

  test('microseconds are exact, and a Date drops them', async () => {
    const moments = fc.array(fc.tuple(fc.integer({ min: -4e9, max: 4e9 }), fc.nat(999999)), {
      minLength: 1,
      maxLength: 200,
    })
    const property = fc.asyncProperty(moments, async (parts) => {
      const cells = parts.map(([seconds, micros]) => seconds + micros / 1e6)
      const since1970 = parts.map(([seconds, micros]) => BigInt(seconds - 315619200) * 1000000n + BigInt(micros))
      expect(await readColumn(datetime, cells, { datetimes: 'microseconds' })).toEqual(since1970)
      const milliseconds = parts.map(([seconds, micros]) => (seconds - 315619200) * 1000 + Math.floor(micros / 1000))
      expect((await readColumn(datetime, cells)).map(Number)).toEqual(milliseconds)
    })
    await fc.assert(property, { seed: 7, numRuns: 50 })
  })

  test('times are durations, and a time of day on request', async () => {
    expect(await readColumn(time, [-0.5, 90000, 3600.25])).toEqual([-0.5, 90000, 3600.25])
    expect(await vectorOf(time, [-0.5, 90000])).toMatchObject({
      type: 'duration',
      values: BigInt64Array.of(-500000n, 90000000000n),
    })
    expect(await vectorOf(time, [1.5], { types: { X: 'time' } })).toMatchObject({
      type: 'time',
      values: BigInt64Array.of(1500000n),
    })
  })

  test.for([
    [date, 1.5, {}, /fraction/],
    [date, 1.8e9, {}, /calendar.*datetime/],
    [date, -138062, {}, /calendar/],
    [date, Number.POSITIVE_INFINITY, {}, /calendar/],
    [datetime, 6589336 * 86400, {}, /calendar/],
    [time, 1e13, {}, /too long/],
    [time, 86399.9999999, { types: { x: 'time' } }, /time of day/],
    [time, -1, { types: { x: 'time' } }, /time of day/],
  ])('a value that does not fit names its cell and the override (%#)', async ([column, value, options, why]) => {
    const cells = [...range(1200), value, 1]
    const error = await readColumn(column, cells, { ...options, offset: 5 }, { compression: 'rle' }).catch(
      (thrown) => thrown,
    )
    expect(error).toMatchObject({ code: 'BAD_VALUE', row: 1201, column: 'x', message: expect.stringMatching(why) })
    expect(error.message).toContain('--type x=number')
    await expect(
      readColumn(column, cells, { ...options, partition: { index: 1, count: 2 } }, { compression: 'rle' }),
    ).rejects.toMatchObject({ row: 1201 })
    expect(await readColumn(column, cells, { types: { x: 'number' } })).toEqual(cells)
    expect(await readColumn(column, cells, { ...options, limit: 1200 })).toHaveLength(1200)
  })

  test.for(
    Object.entries({
      date: 'DATE date9. YYMMDD10 DDMMYYS MMYYC YYQRP MONNAME YEAR WEEKDATX YYWEEKV JULIAN E8601DA NLDATE NLDATEYML DEUDFWKX MINGUO',
      datetime:
        'DATETIME DATETIME22.3 DATEAMPM MDYAMPM DTDATE DTYYQC E8601DN B8601DZ E8601LX IS8601DT NLDATM NLDATMTM NLDATMZ FRADFDT',
      duration: 'TIME TIMEAMPM TOD HHMM HOUR MMSS NLTIMAP E8601TM B8601LZ',
      number: 'BEST COMMA Z DATEX MYDATE YYMMDDQ TIMER E8601 DOLLAR12.2 8.2 constructor',
    }),
  )('formats that mean %s', async ([type, list]) => {
    const columns = list.split(' ').map((format, i) => number(`c${i}`, { format }))
    const file = await openSas7bdat(forge({ columns, rows: [] }))
    expect(file.columns.filter(({ valueType }) => valueType !== type)).toEqual([])
  })

  test('a width inside the name is taken out of it', async () => {
    const texts = ['DATETIME22.3', 'E8601DA10.', '8.2', '$CHAR5.', 'BEST.', '']
    const file = await openSas7bdat(forge({ columns: texts.map((format, i) => number(`c${i}`, { format })), rows: [] }))
    expect(file.columns.map(({ format }) => format)).toEqual(['DATETIME', 'E8601DA', '', '$CHAR', 'BEST', ''])
    expect(file.columns.map((c) => formatText(c.format, c.formatWidth, c.formatDecimals))).toEqual(texts)
  })

  test('formats adds names, types overrides them, and raw leaves only types', async () => {
    const own = number('x', { format: 'FISCAL' })
    const day = new Date('1960-01-02')
    expect(await readColumn(own, [1], { formats: { 'fiscal9.': 'date' } })).toEqual([day])
    expect(await readColumn(own, [1], { formats: { FISCAL: 'date' }, types: { x: 'number' } })).toEqual([1])
    expect(await readColumn(date, [1], { raw: true })).toEqual([1])
    expect(await readColumn(date, [1], { raw: true, types: { x: 'date' } })).toEqual([day])
  })
})

test('bytes keep their padding and are never decoded', async () => {
  expect(await readColumn(string('x', 4), [hex('ff002000'), ''], { types: { x: 'bytes' } })).toEqual([
    hex('ff002000'),
    hex('20202020'),
  ])
})

test('any name is just a key', async () => {
  for (const names of [
    ['__proto__', 'a'],
    ['constructor', '"];throw 1;//', '\u2028', '0'],
  ]) {
    const [row] = await readSas7bdat(forge({ columns: names.map((name) => number(name)), rows: [range(names.length)] }))
    expect(Object.getPrototypeOf(row)).toBe(Object.prototype)
    expect(names.map((name) => Object.getOwnPropertyDescriptor(row, name).value)).toEqual(range(names.length))
  }
})

test('columns of the same name are not merged into one key', async () => {
  const bytes = forge({ columns: [number('a'), number('a')], rows: [[1, 2]] })
  await expect(readSas7bdat(bytes)).rejects.toMatchObject({ code: 'UNSUPPORTED' })
  await expect(readSas7bdat(bytes, { columns: ['a'] })).rejects.toThrow('picks neither')
  expect((await (await openSas7bdat(bytes)).readAll())[0].columns.map(({ values }) => values[0])).toEqual([1, 2])
})
