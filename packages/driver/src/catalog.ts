// What SAS's DICTIONARY tables say.
import { dictionary, type Sql, splitTableName, type TableName, tableName } from '@unsas/dialect'
import type { Column, Row } from '@unsas/sas7bdat'
import { formatFields, parseFormatText, valueTypeOfFormat } from '@unsas/sas7bdat/adapter'
import { ProgrammingError } from './errors.js'

/** The rows of each query, from one run. */
export type Ask = (...queries: Sql[]) => Promise<Row[][]>

export interface LibraryInfo {
  readonly name: string
  readonly engine: string
  readonly paths: readonly string[]
  readonly readonly: boolean
}

export interface TableInfo {
  readonly name: string
  readonly isView: boolean
  readonly label: string
  /** Null for a view, and for another database's table. */
  readonly rowCount: number | null
  readonly columnCount: number | null
  readonly created: Date | null
  readonly modified: Date | null
}

export interface ColumnInfo extends Column {
  readonly notNull: boolean
}

export interface Keys {
  /** Empty for most tables. */
  readonly primary: readonly string[]
  /** The other unique constraints and indexes. */
  readonly unique: readonly (readonly string[])[]
}

const textIn = (value: unknown) => `${value ?? ''}`
const isYes = (value: unknown) => /^yes/i.test(textIn(value))

function grouped(rows: readonly Row[], key: string): Row[][] {
  const groups = new Map<unknown, Row[]>()
  for (const row of rows) groups.set(row[key], [...(groups.get(row[key]) ?? []), row])
  return [...groups.values()]
}

export async function librariesOf(ask: Ask): Promise<LibraryInfo[]> {
  const [rows = []] = await ask(dictionary.libraries())
  return grouped(rows, 'libname').map((group) => ({
    name: textIn(group[0]!.libname),
    engine: textIn(group[0]!.engine),
    paths: [...new Set(group.map(({ path }) => textIn(path)))],
    readonly: group.every((row) => isYes(row.readonly)),
  }))
}

export async function tablesOf(ask: Ask, library: string): Promise<TableInfo[]> {
  const [rows = [], libraries = []] = await ask(dictionary.tables(library), dictionary.libraries())
  if (!libraries.some(({ libname }) => libname === library.toUpperCase()))
    throw new ProgrammingError(
      'NOT_FOUND',
      `There is no library ${library}. The libraries are ${[...new Set(libraries.map(({ libname }) => libname))].join(', ')}.`,
    )
  return rows.map((row) => ({
    name: textIn(row.memname),
    isView: row.memtype === 'VIEW',
    label: textIn(row.memlabel),
    rowCount: row.nlobs as number | null,
    columnCount: row.nvar as number | null,
    created: row.crdate as Date | null,
    modified: row.modate as Date | null,
  }))
}

export function columnIn(row: Row): ColumnInfo {
  const format = parseFormatText(textIn(row.format))
  const type = /^char/i.test(textIn(row.type)) ? 'string' : 'number'
  return {
    name: textIn(row.name),
    type,
    valueType: type === 'string' ? type : valueTypeOfFormat(format.name),
    length: row.length as number,
    ...formatFields(format, parseFormatText(textIn(row.informat))),
    label: textIn(row.label),
    notNull: isYes(row.notnull),
  }
}

/** For a table that is not there, SAS gives no rows and no error. */
const notFound = (table: string | TableName) =>
  new ProgrammingError('NOT_FOUND', `There is no table ${tableName(table)}, or it has no columns.`)

export async function columnsOf(ask: Ask, table: string | TableName): Promise<ColumnInfo[]> {
  const [rows = []] = await ask(dictionary.columns(table))
  if (rows.length === 0) throw notFound(table)
  return rows.map(columnIn)
}

export async function keysOf(ask: Ask, table: string | TableName): Promise<Keys> {
  const queries = [dictionary.columns, dictionary.constraints, dictionary.constraintColumns, dictionary.indexes]
  const [columns = [], constraints = [], usage = [], indexes = []] = await ask(...queries.map((query) => query(table)))
  if (columns.length === 0) throw notFound(table)
  const folded = (value: unknown) => textIn(value).toUpperCase()
  const isOwn = (row: Row) => folded(row.table_name) === splitTableName(table).table.toUpperCase()
  const keysOfType = (type: RegExp) =>
    constraints
      .filter((row) => isOwn(row) && type.test(textIn(row.constraint_type)))
      .map((key) =>
        usage
          .filter((row) => isOwn(row) && folded(row.constraint_name) === folded(key.constraint_name))
          .map((row) => textIn(row.column_name)),
      )
  const [primary = []] = keysOfType(/^primary/i)
  const indexed = grouped(
    indexes.filter((row) => isYes(row.unique)),
    'indxname',
  ).map((group) => group.map(({ name }) => textIn(name)))
  // Each constraint has an index too.
  const unique = new Map([...indexed, ...keysOfType(/^unique/i)].map((key) => [folded(key), key]))
  unique.delete(folded(primary))
  return { primary, unique: [...unique.values()] }
}
