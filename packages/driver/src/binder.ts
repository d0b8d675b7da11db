// Statements into steps. That can take what only the server knows: its encoding, and the types of some columns.
import { dictionary, type Params, parse, render, Sql, type Statement, tablesToDescribe } from '@unsas/dialect'
import { type Ask, type ColumnInfo, columnIn } from './catalog.js'
import { NotSupportedError, translated } from './errors.js'
import type { ServerOptions } from './options.js'
import type { Step } from './program.js'
import type { RunOptions, Server } from './server.js'

/** Someone else may alter a table, so what is known of it is not kept long. */
const MILLISECONDS_KNOWN = 60_000
const NO_TRANSACTIONS = 'SAS has no transactions: each statement takes effect as it runs.'
const UNSUPPORTED = new Map([
  ['with', 'PROC SQL has no WITH. Use a subquery in FROM.'],
  ...['begin', 'start', 'commit', 'rollback', 'savepoint'].map((verb) => [verb, NO_TRANSACTIONS] as const),
])

const isAscii = (text: string) => !/[^\p{ASCII}]/u.test(text)

export function parsed(given: string | Sql, params?: Params): Statement {
  try {
    const statement = parse(given, params)
    const why = UNSUPPORTED.get(statement.verb)
    if (why) throw new NotSupportedError('UNSUPPORTED', why)
    return statement
  } catch (error) {
    throw translated(error, given instanceof Sql ? given.text : given)
  }
}

/** A statement's first word, in lower case. Only a `select` has rows. */
export const verbOf = (statement: string | Sql): string => parsed(statement).verb

/** For a run that is only to show that SAS works. WORK is empty. */
export const NOTHING = parse(dictionary.tables('work'))

export class Binder {
  readonly #server: Server
  readonly #isSetupAscii: boolean
  readonly #tables = new Map<string, { columns: ColumnInfo[]; until: number }>()

  constructor(server: Server, { libraries, init }: ServerOptions) {
    this.#server = server
    this.#isSetupAscii = isAscii(JSON.stringify([libraries, init]))
  }

  /** After a statement that may have changed a table's columns. */
  forget(): void {
    this.#tables.clear()
  }

  async stepsOf(statements: readonly Statement[], ask: Ask, options: RunOptions): Promise<Step[]> {
    const needed = statements.map((statement) => tablesToDescribe(statement).map((table) => JSON.stringify(table)))
    const known = new Map([...this.#tables].filter(([, { until }]) => until > Date.now()))
    const unknown = [...new Set(needed.flat())].filter((key) => !known.has(key))
    const described = unknown.length ? await ask(...unknown.map((key) => dictionary.columns(JSON.parse(key)))) : []
    for (const [i, rows] of described.entries()) {
      const table = { columns: rows.map(columnIn), until: Date.now() + MILLISECONDS_KNOWN }
      known.set(unknown[i]!, table)
      if (rows.length) this.#tables.set(unknown[i]!, table)
    }

    const isPlain = ({ parts }: Statement) =>
      parts.every((part) => isAscii(part.kind === 'value' && typeof part.value === 'string' ? part.value : part.text))
    if (!this.#server.codec && !(this.#isSetupAscii && statements.every(isPlain)))
      await (await this.#server.run([{ statement: NOTHING, ...render(NOTHING) }], options, true)).close()
    return statements.map((statement, i) => {
      try {
        return {
          statement,
          ...render(statement, {
            encode: this.#server.codec?.encode,
            tables: needed[i]!.map((key) => known.get(key)!.columns),
          }),
        }
      } catch (error) {
        throw translated(error, statement.text)
      }
    })
  }
}
