// The ways in which readers go wrong, each on a real file that shows it. corpus.test.ts compares every cell; these
// say what to look at, and cover what the expected values do not: widths, types, sort keys and look-alikes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { corpus } from '@unsas/fixtures'
import { describeStructure, formatText, openSas7bdat, readSas7bdat } from '@unsas/sas7bdat'
import { describe, expect, test } from 'vitest'
import { collect, metered, range } from './helpers.js'

const CORPUS = process.env.UNSAS_CORPUS
const files = new Map(corpus().map((file) => [file.name, file]))
const corpusPath = (name) => files.get(name).path
const expectedOf = (name) => files.get(name).expected()
const rowsOf = (name, options = {}) => readSas7bdat(corpusPath(name), options)
const open = (name, options = {}) => openSas7bdat(readFileSync(corpusPath(name)), options)
const columnOf = async (name, column) => (await open(name)).columns.find((found) => found.name === column)

async function expectAllValues(name) {
  const { columns, rowCount } = expectedOf(name)
  const expected = range(rowCount).map((row) =>
    Object.fromEntries(columns.map((column) => [column.name, column.values[row]])),
  )
  expect(await rowsOf(name, { raw: true })).toEqual(expected)
}

describe.skipIf(!CORPUS)('on real files', () => {
  test.for(['parso__data_page_with_deleted', 'readsas__test2', 'parso__comp_deleted'])(
    'deleted rows stay deleted: %s',
    async (name) => {
      expect((await open(name)).metadata.deletedRows).toBeGreaterThan(0)
      await expectAllValues(name)
    },
  )

  test.for([
    ['raw rows in a compressed file', 'parso__doubles'],
    ['a mix page padded with leftovers', 'polars_readstat__supervisors'],
    ['a mix page with no padding', 'saslib__types'],
    ['long RLE runs', 'libardo1__metamsg'],
    ['a page of type 0x4000', 'parser-rs__test_meta2_page'],
    ['release 9.0401B0', 'libardo1__retail'],
    ['release 7.00.00B', 'icimaciej__skinfold'],
    ['Shift-JIS', 'saslib__extr'],
    ['ASCII under an encoding with no decoder', 'parso__charset_yeuc'],
    ['no columns', 'saslib__zero_variables'],
    ['thousands of columns', 'libardo1__leutest'],
  ])('%s', ([, name]) => expectAllValues(name))

  test('31DEC9999 is 31 December', async () => {
    const [max] = await rowsOf('parser-rs__max_sas_date')
    expect([max.date_as_date, max.dt_as_dt]).toEqual([new Date('9999-12-31'), new Date('9999-12-31T23:59:59.998Z')])
  })

  test('all 28 missing values are kept', async () => {
    const rows = await rowsOf('readsas__missing_values', { specialMissing: 'tag' })
    expect(rows.map((row) => row.my_float)).toEqual([
      null,
      ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ_'].map((letter) => `.${letter}`),
    ])
  })

  test('every date format is known, and DTDATE and its kin count seconds', async () => {
    const { columns } = await open('parso__date_formats')
    expect(columns.filter(({ format, valueType }) => format && valueType === 'number')).toEqual([])
    const [row] = await rowsOf('parso__date_formats')
    const days = [row.ddmmyyp, row.dtdate, row.e8601dn, row.b8601dn].map((value) => value.toISOString().slice(0, 10))
    expect(days).toEqual(Array(4).fill('2017-03-14'))
  })

  test('a time past 24 hours is not wrapped', async () => {
    expect((await rowsOf('parso__date_format_mmss')).map((row) => row.MMSS)).toContain(99 * 3600 + 48 * 60)
  })

  test('labels and formats changed in place come from the last page', async () => {
    const { columns } = await open('saslib__omov')
    expect((await describeStructure(corpusPath('saslib__omov'))).pages.at(-1).type).toBe('0x0400')
    expect(columns.map(({ label }) => label)).toEqual(expectedOf('saslib__omov').columns.map(({ label }) => label))
  })

  test('widths, decimals and informats of a 32-bit file', async () => {
    const text = (c) => [
      formatText(c.format, c.formatWidth, c.formatDecimals),
      formatText(c.informat, c.informatWidth, c.informatDecimals),
    ]
    expect(text(await columnOf('cdcgov__hep100', 'PATIENT_DOB'))).toEqual(['DATETIME22.3', 'DATETIME22.3'])
    expect(text(await columnOf('carlosjesuscaro__prices', 'Factor'))).toEqual(['5.2', ''])
  })

  test('no rows, and metadata on many pages', async () => {
    const file = await open('cdcgov__hep100')
    expect([file.rowCount, file.columns.length, file.columns.at(-1).label]).toEqual([0, 187, 'PLACE_OF_BIRTH'])
  })

  test('byte 92 is an apostrophe', async () => {
    expect((await columnOf('parser-rs__hwage', 'HW')).label).toBe('husband’s wage in 2006 dollars')
  })

  test('a wrong encoding code names the cell and the override', async () => {
    const error = { code: 'ENCODING', row: 1, column: 'IDNAME', message: expect.stringContaining('--encoding') }
    await expect(rowsOf('libardo1__poland2')).rejects.toMatchObject(error)
  })

  test('an absurd date names the cell and the override', async () => {
    const error = {
      code: 'BAD_VALUE',
      row: 1,
      column: 'dt_as_dt',
      message: expect.stringContaining('--type dt_as_dt=number'),
    }
    await expect(rowsOf('parser-rs__max_sas_date', { types: { dt_as_dt: 'date' } })).rejects.toMatchObject(error)
  })

  test('sort keys are the order that the rows have', async () => {
    const file = await open('kotalbert__app_char_nom1')
    expect(file.metadata.sortKeys).toEqual([{ name: 'COUNT', descending: true }])
    const counts = (await collect(file.rows())).map((row) => row.COUNT)
    expect(counts).toEqual(counts.toSorted((a, b) => b - a))
  })

  test('a chunk by offset does not read the file from its start', async () => {
    const source = metered(readFileSync(corpusPath('libardo1__leutest')))
    const file = await openSas7bdat(source)
    source.bytesRead = 0
    expect(await collect(file.rows({ offset: file.rowCount - 1, limit: 1000 }))).toHaveLength(1)
    expect(source.bytesRead).toBeLessThan(source.size / 10)
  })

  test.for([
    ['more/index.sas7bndx', /index.*same name/],
    ['more/view.sas7bvew', /view.*no rows/],
    ['more/version6.sd2', /SAS 6/],
    ['more/cas.sashdat', /Viya\/CAS/],
    ['more/cport.xpt', /CPORT.*CIMPORT/],
    ['more/grades.sas7bcat', /catalog/],
    ['files/cdisc-org__dm.xpt', /transport/],
  ])('%s is named', async ([path, why]) => {
    await expect(openSas7bdat(join(CORPUS, path))).rejects.toMatchObject({
      code: 'NOT_SAS7BDAT',
      message: expect.stringMatching(why),
    })
  })
})
