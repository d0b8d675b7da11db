import { DialectError } from './errors.js'

const RESERVED = new Set(
  `ALL AND ANY AS BETWEEN BY CALCULATED CASE CROSS DISTINCT ELSE END EXCEPT EXISTS FROM FULL GROUP HAVING IN INNER INTERSECT INTO
  IS JOIN LEFT LIKE LIMIT NATURAL NOT NULL OFFSET ON OR ORDER OUTER RIGHT SELECT SET THEN UNION USER VALUES WHEN WHERE`.split(
    /\s+/,
  ),
)

export const isReserved = (word: string): boolean => RESERVED.has(word.toUpperCase())

export const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`

const refuse = (what: string, given: string) =>
  new DialectError('BAD_NAME', `${JSON.stringify(given)} cannot be ${what}.`)

/** A column or an alias: as it is if SAS allows that, and otherwise as a name literal. `"x"` would be a string. */
export function name(given: string): string {
  if (!/^\P{Cc}{1,32}$/u.test(given) || given.endsWith(' '))
    throw refuse('a name, which has 1 to 32 bytes, no control character and no blank at its end', given)
  return /^[a-z_]\w*$/i.test(given) && !isReserved(given) ? given : `${quoted(given)}n`
}

export function libref(given: string): string {
  if (/^[a-z_]\w{0,7}$/i.test(given)) return given
  throw refuse("a library's name, which is a letter or _ and up to 7 more of those or digits", given)
}

export interface TableName {
  readonly library: string
  readonly table: string
}

/** `lib.table`, or `table` for one in WORK. */
export function splitTableName(given: string | TableName): TableName {
  if (typeof given !== 'string') return given
  const dot = given.indexOf('.')
  return { library: dot < 0 ? 'work' : given.slice(0, dot), table: given.slice(dot + 1) }
}

export function tableName(given: string | TableName): string {
  const { library, table } = splitTableName(given)
  if (/^[ .]|[/\\*?"<>|:-]/.test(table))
    throw refuse(`a table's name, which has none of / \\ * ? " < > | : - and starts with no blank or point`, table)
  return `${libref(library)}.${name(table)}`
}
