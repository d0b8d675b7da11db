import type { Params, Sql } from '@unsas/dialect'
import type { Row, ValueType } from '@unsas/sas7bdat'
import type { Connection } from './connection.js'
import { closedError, InterfaceError } from './errors.js'
import type { QueryOptions } from './options.js'
import { type Result, RowReader } from './result.js'

/** PEP 249's seven items. */
export interface Description {
  readonly name: string
  readonly typeCode: ValueType
  readonly displaySize: number | null
  readonly internalSize: number
  readonly precision: number | null
  readonly scale: number | null
  readonly nullOk: true
}

type Start = (
  statement: string | Sql,
  params: Params | undefined,
  options: QueryOptions,
) => Promise<Result | { rowCount: number; warnings: readonly string[] }>

/** A PEP 249 cursor. Rows are objects, and are downloaded as they are fetched. Await each call before the next. */
export class Cursor {
  /** What `fetchMany` takes by default. */
  arraySize = 1
  /** Of the last statement. Null unless that was a SELECT. */
  description: readonly Description[] | null = null
  /** Rows selected or changed; -1 before any statement. */
  rowCount = -1
  warnings: readonly string[] = []
  readonly #connection: Connection
  readonly #start: Start
  #reader: RowReader | undefined
  #isClosed = false

  constructor(connection: Connection, start: Start) {
    this.#connection = connection
    this.#start = start
  }

  async #reset(): Promise<void> {
    if (this.#isClosed) throw closedError('cursor')
    const reader = this.#reader
    this.#reader = undefined
    Object.assign(this, { description: null, rowCount: -1, warnings: [] })
    await reader?.result.close()
  }

  async execute(statement: string | Sql, params?: Params, options: QueryOptions = {}): Promise<this> {
    await this.#reset()
    const outcome = await this.#start(statement, params, options)
    Object.assign(this, { rowCount: outcome.rowCount, warnings: outcome.warnings })
    if (!('columns' in outcome)) return this
    this.#reader = new RowReader(outcome, options)
    this.description = outcome.columns.map(({ name, valueType, length, formatWidth, formatDecimals }) => ({
      name,
      typeCode: valueType,
      displaySize: formatWidth || null,
      internalSize: length,
      precision: valueType === 'number' ? formatWidth || null : null,
      scale: valueType === 'number' && formatWidth ? formatDecimals : null,
      nullOk: true,
    }))
    return this
  }

  async executeMany(
    statement: string,
    paramSets: Iterable<Params>,
    options?: Pick<QueryOptions, 'signal' | 'timeoutMs'>,
  ): Promise<this> {
    await this.#reset()
    return Object.assign(this, await this.#connection.executeMany(statement, paramSets, options))
  }

  async fetchMany(count = this.arraySize): Promise<Row[]> {
    if (this.#isClosed) throw closedError('cursor')
    if (!this.#reader) throw new InterfaceError('NO_RESULT', 'There are no rows to fetch. Execute a SELECT first.')
    return this.#reader.take(count)
  }

  /** Null after the last row. */
  async fetchOne(): Promise<Row | null> {
    return (await this.fetchMany(1))[0] ?? null
  }

  fetchAll(): Promise<Row[]> {
    return this.fetchMany(Number.POSITIVE_INFINITY)
  }

  /** Leaving the loop gives up the rest of the result. */
  async *[Symbol.asyncIterator](): AsyncGenerator<Row> {
    const reader = this.#reader
    try {
      for (let rows = await this.fetchMany(1000); rows.length; rows = await this.fetchMany(1000)) yield* rows
    } finally {
      if (reader === this.#reader && reader && !reader.isDone) this.#reader = undefined
      await reader?.result.close()
    }
  }

  async close(): Promise<void> {
    if (!this.#isClosed) await this.#reset()
    this.#isClosed = true
  }
}
