import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createReadStream, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { collectSas, readSas, scanSas } from '@unsas/polars'
import { openSas7bdat } from '@unsas/sas7bdat'
import { writeSas7bdat } from '@unsas/sas7bdat/write'
import fc from 'fast-check'
import pl from 'nodejs-polars'
import { afterEach, describe, expect, test } from 'vitest'
import { contentsOf, scratchFolder } from './helpers.js'

const at = scratchFolder()
const tempDir = at('spill/')
const path = at('table.sas7bdat')
const ROWS = 20000
await writeSas7bdat(
  path,
  Array.from({ length: ROWS }, (_, id) => ({
    id,
    group: `g${id % 5}`,
    amount: id % 7 ? id % 100 : null,
    day: id,
    moment: id,
    wait: id,
    'odd "name"': id % 2,
  })),
  {
    columns: [
      { name: 'id' },
      { name: 'group' },
      { name: 'amount' },
      { name: 'day', format: 'DATE9.' },
      { name: 'moment', format: 'DATETIME.' },
      { name: 'wait', format: 'TIME.' },
    ],
  },
)
const whole = await readSas(path)
const ALL = whole.columns
const other = pl.DataFrame({ id: [3, 19999, -1], note: ['a', 'b', 'c'] })

afterEach(() => expect(readdirSync(tempDir)).toEqual([]))

/** The result, checked against the same query over the whole frame, and what each read asked of the file. */
async function run(query, options = {}, frame = whole) {
  const file = await openSas7bdat(path)
  const reads = []
  const batches = (asked) => {
    reads.push({ columns: asked.columns ?? ALL, rows: asked.limit === undefined ? 'all' : [asked.offset, asked.limit] })
    return file.batches(asked)
  }
  const result = await collectSas({ ...file, batches }, query, { tempDir, ...options }).finally(() => file.close())
  expect(contentsOf(result)).toEqual(contentsOf(await (await query(frame.lazy())).collect()))
  return reads
}

describe('collectSas', () => {
  test.for([
    [(lazy) => lazy.filter(pl.col('amount').gt(98)).select('id'), ['id', 'amount'], 'all'],
    [(lazy) => lazy.groupBy('group').agg(pl.col('amount').sum()).sort('group'), ['group', 'amount'], 'all'],
    [(lazy) => lazy.select(pl.len()), ['id'], 'all'],
    [(lazy) => lazy.select(pl.col('^.*a.*t$'), 'odd "name"'), ['amount', 'wait', 'odd "name"'], 'all'],
    [(lazy) => lazy.drop('id', 'day').select(pl.nth(2)), ['moment'], 'all'],
    [(lazy) => lazy.select(lazy.columns.slice(3, 5)), ['day', 'moment'], 'all'],
    [(lazy) => lazy.dropNulls().select('id'), ALL, 'all'],
    [(lazy) => other.lazy().join(lazy, { on: 'id' }).select('note', 'group').sort('note'), ['id', 'group'], 'all'],
    [(lazy) => pl.concat([lazy.head(2), lazy.tail(1)]).select('day'), ['day'], 'all'],
    [(lazy) => lazy.head(3), ALL, [0, 3]],
    [(lazy) => lazy.select('group').slice(17000, 5), ['group'], [17000, 5]],
    [(lazy) => lazy.withRowIndex().tail(2).select('index', 'group'), ['group'], expect.anything()],
    [(lazy) => lazy.tail(2).select('id'), ['id'], [19998, 2]],
    [(lazy) => lazy.slice(-10, 2).select('id'), ['id'], [19990, 10]],
    [(lazy) => lazy.slice(ROWS + 5, 2).select('id'), ['id'], [ROWS, 0]],
    [(lazy) => lazy.filter(pl.col('id').gt(15000)).head(2).select('id'), ['id'], 'all'],
    [(lazy) => lazy.sort('id', true).head(2).select('id'), ['id'], 'all'],
    [(lazy) => lazy.select(pl.col('id').sub(pl.col('id').mean())).head(2), ['id'], 'all'],
  ])('decodes only what is needed: %s', async ([query, columns, rows]) => {
    expect(await run(query)).toEqual([{ columns, rows }])
  })

  test('any chain of steps gives what polars gives over the whole frame', async () => {
    const steps = [
      (lazy) => lazy.filter(pl.col('amount').gt(50)),
      (lazy) => lazy.withColumns(pl.col('amount').shift(1)),
      (lazy) => lazy.withColumns(pl.col('id').cumSum().alias('amount')),
      (lazy) => lazy.withColumns(pl.col('amount').max().over('group')),
      (lazy) => lazy.select('amount', 'group', 'id'),
      (lazy) => lazy.head(9000),
      (lazy) => lazy.slice(8500, 900),
      (lazy) => lazy.tail(700),
      (lazy) => lazy.reverse(),
      (lazy) => lazy.sort('amount', true, true, true),
      (lazy) => lazy.unique({ subset: ['amount'], keep: 'first', maintainOrder: true }),
      (lazy) => lazy.dropNulls(),
      (lazy) => pl.concat([lazy, lazy.head(5)]),
      (lazy) => lazy.join(lazy.select('id').tail(300).unique(), { on: 'id', how: 'semi' }).sort(['id', 'amount']),
    ]
    const ends = fc.constantFrom(
      (lazy) => lazy.head(50),
      (lazy) => lazy.select('group').tail(50),
      (lazy) => lazy.select(pl.len()),
      (lazy) => lazy.select(pl.nth(0)).slice(20, 30),
    )
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...steps), { maxLength: 4 }),
      ends,
      async (chain, end) => {
        expect(await run((lazy) => end(chain.reduce((frame, step) => step(frame), lazy)))).toHaveLength(1)
      },
    )
    await fc.assert(property, { seed: 8, numRuns: 150 })
  })

  test('options select before the query does', async () => {
    const reads = await run(
      (lazy) => lazy.tail(2),
      { columns: ['group', 'id'], skipRows: 10, nRows: 100 },
      whole.select('group', 'id').slice(10, 100),
    )
    expect(reads).toEqual([{ columns: ['group', 'id'], rows: [108, 2] }])
    expect(
      (await collectSas(createReadStream(path), (lazy) => lazy.tail(1).select('id'), { tempDir })).toRecords(),
    ).toEqual([{ id: ROWS - 1 }])
  })

  test.for([
    (lazy) => lazy.head(lazy.select(pl.len()).collectSync().row(0)[0] / 1000).select('id'),
    async (lazy) =>
      lazy.filter(pl.col('amount').eq((await lazy.select('amount').max().collect()).row(0)[0])).select('id'),
  ])('a query that looks at the data while it is built gets all of it (%#)', async (query) => {
    expect(await run(query)).toEqual([{ columns: ALL, rows: 'all' }])
  })

  test.for([
    [(lazy) => lazy.select('id'), (lazy) => lazy.select('day', 'group')],
    [(lazy) => lazy.select('id'), (lazy) => lazy.filter(pl.col('group').isNull().not()).select('id')],
    [(lazy) => lazy.select('id').head(2), (lazy) => lazy.select('id').slice(5, 2)],
    [(lazy) => lazy.select('id').slice(9000, 2), (lazy) => lazy.select('id')],
  ])('a query that changes its mind still gets the right answer (%#)', async ([first, later]) => {
    let calls = 0
    expect((await run((lazy) => (calls++ ? later : first)(lazy))).at(-1)).toEqual({ columns: ALL, rows: 'all' })
  })

  test('a plan that hides a column it reads is caught when it runs', async () => {
    const hiding = (columns) => (lazy) => {
      const result = lazy.select(...columns)
      const plan = result.describeOptimizedPlan().replace(/"c[1-9]_/g, '"')
      return Object.assign(result, { describeOptimizedPlan: () => plan })
    }
    for (const picked of [['id', 'group'], ['group'], ['amount'], ['day']]) {
      expect((await run(hiding(picked))).map(({ columns }) => columns)).toEqual([['id'], ALL])
    }
  })

  test('a frame that escapes from the query fails, and is never just empty', async () => {
    const escaped = []
    await collectSas(path, (lazy) => escaped.push(lazy) && lazy.select('id'), { tempDir })
    expect(escaped).toHaveLength(2)
    for (const lazy of escaped) {
      await expect(other.lazy().join(lazy, { on: 'id' }).collect()).rejects.toThrow()
      await expect(lazy.select(pl.len()).collect()).rejects.toThrow()
    }
  })

  test.for([
    [(lazy) => lazy.select('nope'), /nope/],
    [() => 42, /must return a LazyDataFrame/],
    [() => Promise.reject(new Error('mine')), /mine/],
  ])('a mistake in the query is reported before anything is decoded (%#)', async ([query, why]) => {
    const progress = []
    await expect(collectSas(path, query, { tempDir, onProgress: (report) => progress.push(report) })).rejects.toThrow(
      why,
    )
    expect(progress).toEqual([])
  })

  test("the file's own error comes through", async () => {
    await expect(
      collectSas(path, (lazy) => lazy, { tempDir, types: { id: 'time' }, signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ name: 'AbortError' })
    await expect(collectSas(path, (lazy) => lazy, { tempDir, onProgress: () => JSON.parse('{') })).rejects.toThrow(
      SyntaxError,
    )
  })
})

describe('scanSas', () => {
  test('is a true lazy frame until it is disposed', async () => {
    const scan = await scanSas(path, { tempDir, columns: ['id', 'group'] })
    expect(statSync(join(tempDir, readdirSync(tempDir)[0])).mode & 0o077).toBe(0)
    const joined = [
      { id: 3, note: 'a', group: 'g3' },
      { id: 19999, note: 'b', group: 'g4' },
    ]
    for (const query of [other.lazy().join(scan, { on: 'id' }), scan.join(other.lazy(), { on: 'id' })])
      expect((await query.sort('id').collect()).toRecords()).toEqual(joined)
    expect((await pl.concat([scan, scan]).collect()).height).toBe(2 * ROWS)
    await scan.sinkParquet(at('out.parquet')).collect()
    expect(pl.readParquet(at('out.parquet')).height).toBe(ROWS)
    const derived = scan.select('group')
    const [first, second] = [await derived.collect(), await derived.collect()]
    scan.dispose()
    expect([first.height, second.getColumn('group').get(ROWS - 1)]).toEqual([ROWS, 'g4'])
    await expect(derived.collect()).rejects.toThrow()
  })

  test('leaves nothing after a failure', async () => {
    await expect(
      scanSas(path, { tempDir, types: { amount: 'time' }, onProgress: () => JSON.parse('{') }),
    ).rejects.toThrow(SyntaxError)
    await expect(scanSas(path, { tempDir: at('none') })).rejects.toMatchObject({ code: 'IO' })
    await expect(scanSas(path, { tempDir: at('year=2020/') })).rejects.toMatchObject({ code: 'BAD_OPTION' })
  })

  async function scanIn(signal) {
    const script = `import { scanSas } from '@unsas/polars'
      await scanSas(process.argv[1], { tempDir: process.argv[2] })
      console.log('ready')
      process.stdin.resume()`
    const child = spawn(process.execPath, ['--input-type=module', '-e', script, path, tempDir], {
      cwd: fileURLToPath(new URL('..', import.meta.url)),
    })
    await once(child.stdout, 'data')
    if (signal) child.kill(signal)
    else child.stdin.end()
    return (await once(child, 'close'))[1]
  }

  test.skipIf(process.env.UNSAS_HOST).for([null, 'SIGINT', 'SIGTERM'])(
    'leaves nothing when the process ends by %s',
    async (signal) => {
      expect(await scanIn(signal)).toBe(signal)
    },
  )

  test.skipIf(process.env.UNSAS_HOST)('sweeps what a killed process left', async () => {
    await scanIn('SIGKILL')
    expect(readdirSync(tempDir)).toHaveLength(1)
    await scanIn(null)
  })
})
