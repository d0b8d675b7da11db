// PROC SQL's statements. One that changes a table writes all of it again.
import { copyFileSync, existsSync } from 'node:fs'
import { rowCountOf } from '@unsas/transfer'
import iconv from 'iconv-lite'
import { expression, sameType } from './expressions.js'
import { Failure, type Reader } from './reader.js'
import { type Context, modifiersIn, type Query, relationOf, scopeOf, select } from './select.js'
import type { Session } from './session.js'
import { type Constraint, removeTable, type Saving, saveTable, type Table } from './tables.js'
import {
  type Attributes,
  asCondition,
  asValue,
  constantIn,
  constantOf,
  missingOf,
  nullable,
  type Value,
} from './values.js'

export interface Step extends Context {
  readonly session: Session
  readonly outobs: number | undefined
}

/** SQLOBS, and the file that was written. */
export interface Outcome {
  readonly count: number
  readonly path?: string
}

const titleOf = ({ library, member }: { library: string; member: string }) => `${library}.${member.toUpperCase()}`
const rowsText = (count: number) => `${count || 'No'} ${count === 1 ? 'row was' : 'rows were'}`

function save({ session }: Step, path: string, { sql, columns }: Query, saving: Partial<Saving>): Promise<number> {
  return session.evaluate(sql, (result) =>
    saveTable(path, result, columns, { encoding: session.options.encoding, compression: 'none', ...saving }),
  )
}

function definitionsIn(reader: Reader): { columns: Attributes[]; constraints: Constraint[] } {
  const [columns, constraints]: [Attributes[], Constraint[]] = [[], []]
  const keyType = (): Constraint['type'] | undefined =>
    reader.takes('primary', 'key')
      ? 'Primary'
      : reader.takes('unique')
        ? 'Unique'
        : reader.takes('not', 'null')
          ? 'Not Null'
          : undefined
  reader.list(() => {
    const title = reader.takes('constraint') && reader.name()
    if (title)
      return constraints.push({
        name: title,
        type: keyType() ?? reader.fail('PRIMARY, UNIQUE'),
        columns: reader.enclosed(() => reader.list(() => reader.name())),
      })
    const name = reader.name()
    const type =
      reader.takesOne(
        'char',
        'character',
        'varchar',
        'num',
        'numeric',
        'int',
        'integer',
        'float',
        'real',
        'decimal',
        'date',
      ) ?? reader.fail('CHAR, DATE, NUM')
    const [width = 8] = reader.sees('(')
      ? reader.enclosed(() => reader.list(() => Number(reader.word('number').value)))
      : []
    const isText = type.includes('char')
    columns.push({
      name,
      isText,
      length: isText ? width : 8,
      format: type === 'date' ? 'DATE.' : undefined,
      ...modifiersIn(reader),
    })
    for (let key = keyType(); key; key = keyType())
      constraints.push({ name: `_IC${constraints.length + 1}_`, type: key, columns: [name] })
    return undefined
  })
  return { columns, constraints }
}

async function create(step: Step): Promise<Outcome> {
  const { reader, session, outobs } = step
  const { log, options } = session
  const name = reader.table()
  const path = session.writablePath(name.library, name.member)
  const compress = reader.takes('(', 'compress', '=') ? reader.name().toLowerCase() : 'no'
  if (compress !== 'no' || reader.sees(')')) reader.expect(')')
  let count: number
  let width: number
  if (reader.sees('(')) {
    const { columns, constraints } = reader.enclosed(() => definitionsIn(reader))
    reader.end()
    count = await save(step, path, { columns, sql: `select ${columns.map(missingOf)} where false` }, { constraints })
    width = columns.length
  } else {
    reader.expect('as')
    const isWhole =
      options.modes.has('verbatim') && reader.sees('select', '*', 'from') && !reader.peek(6) && outobs === undefined
    const source = isWhole ? session.table(reader.peek(3)!.value.toUpperCase(), reader.peek(5)!.value) : undefined
    const { sql, columns } = select(step)
    reader.end()
    const names = columns.map((column) => column.name.toUpperCase())
    const dropped = columns.filter((_, i) => names.indexOf(names[i]!) < i)
    for (const column of dropped)
      log.message(`WARNING: Variable ${column.name} already exists on file ${titleOf(name)}.`)
    if (source) copyFileSync(source.path, path)
    const compression = compress === 'no' ? 'none' : compress === 'binary' ? 'rdc' : 'rle'
    count =
      source?.file.rowCount ??
      (await save(step, path, { columns, sql: outobs ? `${sql} limit ${outobs}` : sql }, { compression }))
    if (count === outobs) log.message(`WARNING: Statement terminated early due to OUTOBS=${outobs} option.`)
    width = columns.length - dropped.length
  }
  log.message(`NOTE: Table ${titleOf(name)} created, with ${count} rows and ${width} columns.`)
  return { count, path }
}

/** Replaces a table's rows, unless that would break a constraint. */
async function rewrite(step: Step, title: string, table: Table, rows: string): Promise<number> {
  const columnOf = (name: string) => {
    const at = table.columns.findIndex((column) => column.name.toUpperCase() === name.toUpperCase())
    return { ...table.columns[at]!, sql: `c${at}` }
  }
  for (const { name, type, columns } of table.constraints) {
    const values = columns.map(columnOf)
    const faults = [
      type !== 'Not Null' && 'count(*) > 1',
      ...(type === 'Unique' ? [] : values.map((value) => `${nullable(value)} is null`)),
    ]
    const broken = await step.session.evaluate(
      `select 1 from (${rows}) group by ${values.map(({ sql }) => sql)} having ${faults.filter(Boolean).join(' or ')}`,
      rowCountOf,
    )
    if (broken)
      throw new Failure(
        `Add/Update failed for data set ${title} because data value(s) do not comply with integrity constraint ${name.toUpperCase()}.`,
      )
  }
  return save(step, table.path, { sql: rows, columns: table.columns }, { constraints: table.constraints })
}

function target({ reader, session }: Step): { table: Table; title: string } {
  const name = reader.table()
  session.writablePath(name.library, name.member)
  return { table: session.table(name.library, name.member), title: titleOf(name) }
}

function positionOf({ columns }: Table, name: string): number {
  const at = columns.findIndex((column) => column.name.toUpperCase() === name.toUpperCase())
  if (at < 0) throw new Failure(`Column ${name} could not be found in the table.`)
  return at
}

/** Text that is too long is cut, with no word of it. */
function stored(value: Value, column: Attributes): string {
  sameType('assignment', value, column)
  return column.isText && value.length > column.length ? `rtrim(left(${value.sql}, ${column.length}), ' ')` : value.sql
}

function assignmentsIn(step: Step, table: Table, scope: ReturnType<typeof scopeOf>): Map<number, string> {
  const assignment = (): [number, string] => {
    const at = positionOf(table, step.reader.name())
    step.reader.expect('=')
    return [at, stored(asValue(expression(scope)), table.columns[at]!)]
  }
  return new Map(step.reader.list(assignment))
}

async function insert(step: Step): Promise<Outcome> {
  const { reader, session, codePage } = step
  const { table, title } = target(step)
  const positions = reader.sees('(')
    ? reader.enclosed(() => reader.list(() => positionOf(table, reader.name())))
    : table.columns.map((_, i) => i)
  const rowOf = (cells: ReadonlyMap<number, string>) =>
    table.columns.map((column, i) => `${cells.get(i) ?? missingOf(column)} as c${i}`).join()
  const inOrder = (values: readonly (Value | undefined)[]) => {
    if (values.length !== positions.length)
      throw new Failure('VALUES clause attempts to insert another number of columns than was specified.')
    return new Map(
      values.flatMap((value, i) =>
        value ? [[positions[i]!, stored(value, table.columns[positions[i]!]!)] as const] : [],
      ),
    )
  }
  const constant = () => {
    if (reader.takes('null')) return undefined
    const value =
      constantIn(reader, codePage) ??
      reader.fail('a quoted string, a numeric constant, a datetime constant, a missing value, MISSING, NULL, USER')
    return constantOf(value, typeof value === 'string' ? iconv.encode(value, codePage).length : 8)
  }
  const added: string[] = []
  if (reader.sees('select')) {
    const { sql, columns } = select(step)
    added.push(`select ${rowOf(inOrder(columns.map((column, i) => ({ ...column, sql: `s.c${i}` }))))} from (${sql}) s`)
  }
  for (let form = reader.takesOne('values', 'set'); form; form = reader.takesOne('values', 'set'))
    added.push(
      `select ${rowOf(form === 'set' ? assignmentsIn(step, table, scopeOf(step, [])) : inOrder(reader.enclosed(() => reader.list(constant))))}`,
    )
  if (added.length === 0) reader.fail('SELECT, SET, VALUES')
  reader.end()
  const old = step.table(...(title.split(/\.(.*)/s, 2) as [string, string])).sql
  const count = (await rewrite(step, title, table, [`from ${old}`, ...added].join(' union all '))) - table.file.rowCount
  session.log.message(`NOTE: ${rowsText(count)} inserted into ${title}.`)
  return { count }
}

async function change(step: Step, isUpdate: boolean): Promise<Outcome> {
  const { reader, session } = step
  const start = reader.at
  const { table, title } = target(step)
  reader.at = start
  const relation = relationOf(step)
  const scope = scopeOf(step, [relation])
  if (isUpdate) reader.expect('set')
  const cells = isUpdate ? assignmentsIn(step, table, scope) : undefined
  const test = reader.takes('where') ? asCondition(expression(scope)) : 'true'
  reader.end()
  const count = await session.evaluate(`select 1 from ${relation.sql} where ${test}`, rowCountOf)
  const list = table.columns.map(
    (_, i) =>
      `${cells?.has(i) ? `if(${test}, ${cells.get(i)}, ${relation.id}.c${i})` : `${relation.id}.c${i}`} as c${i}`,
  )
  await rewrite(step, title, table, `select ${list} from ${relation.sql}${isUpdate ? '' : ` where not ${test}`}`)
  session.log.message(`NOTE: ${rowsText(count)} ${isUpdate ? 'updated in' : 'deleted from'} ${title}.`)
  return { count }
}

function drop({ reader, session }: Step): Outcome {
  for (const name of reader.list(() => reader.table())) {
    const path = session.writablePath(name.library, name.member)
    session.log.message(
      existsSync(path)
        ? `NOTE: Table ${titleOf(name)} has been dropped.`
        : `WARNING: File ${titleOf(name)}.DATA does not exist.`,
    )
    removeTable(path)
  }
  reader.end()
  return { count: 0 }
}

export async function runStatement(step: Step): Promise<Outcome> {
  const { reader } = step
  if (reader.takes('create', 'table')) return create(step)
  if (reader.takes('insert', 'into')) return insert(step)
  if (reader.takes('update')) return change(step, true)
  if (reader.takes('delete', 'from')) return change(step, false)
  if (reader.takes('drop', 'table')) return drop(step)
  throw new Failure('Statement is not valid or it is used out of proper order.', { word: reader.peek() })
}
