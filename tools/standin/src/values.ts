// SAS's values inside DuckDB. A missing text is '', and the 28 missing numbers are the 28 lowest doubles, so that they
// sort, compare and join as they do in SAS.
import iconv from 'iconv-lite'
import { Failure, type Reader } from './reader.js'

export interface Attributes {
  readonly name: string
  readonly isText: boolean
  readonly length: number
  readonly format?: string
  readonly informat?: string
  readonly label?: string
}

/** An expression in DuckDB's SQL. It is never null. */
export interface Value extends Partial<Attributes> {
  readonly sql: string
  readonly isText: boolean
  readonly length: number
  /** `sql` is a boolean. */
  readonly isCondition?: boolean
}

/** In their order. A blank is the ordinary missing value. */
export const TAGS = '_ ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const STEP = 2 ** 971
export const missingAs = (tag: string): number => -Number.MAX_VALUE + STEP * TAGS.indexOf(tag)
export const tagOf = (value: number): string | undefined => TAGS[(value + Number.MAX_VALUE) / STEP]

const double = (value: number) => `'${value}'::double`
const [DOT, HIGHEST_MISSING] = [double(missingAs(' ')), double(missingAs('Z'))]

export const numberOf = (sql: string): Value => ({ sql, isText: false, length: 8 })
export const conditionOf = (sql: string): Value => ({ ...numberOf(`(${sql})`), isCondition: true })
export const asValue = (value: Value): Value => (value.isCondition ? numberOf(`${value.sql}::double`) : value)
export const missingOf = ({ isText }: { isText: boolean }): string => (isText ? "''" : DOT)
/** DuckDB's null for SAS's missing values, and back. */
export const nullable = (value: Value): string =>
  value.isText
    ? `nullif(${value.sql}, '')`
    : `nullif(greatest(${asValue(value).sql}, ${HIGHEST_MISSING}), ${HIGHEST_MISSING})`
export const computed = (sql: string): Value => numberOf(`coalesce((${sql})::double, ${DOT})`)
export const asCondition = (value: Value): string =>
  value.isCondition ? value.sql : `coalesce(${nullable(value)} <> 0, false)`

export function constantOf(value: number | string, length = 8): Value {
  if (typeof value === 'number') return numberOf(double(value))
  return { sql: `decode(unhex('${Buffer.from(value.replace(/ +$/, '')).toString('hex')}'))`, isText: true, length }
}

const MONTHS = 'JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC'

/** SAS has no 29 February in 4000 or 8000. */
function daysIn(text: string): number {
  const [, day, month = '', year] = /^(\d\d?)([A-Z]{3})(\d{4})$/.exec(text.toUpperCase()) ?? []
  const date = new Date(Date.UTC(Number(year), MONTHS.indexOf(month) / 3, Number(day)))
  const skipped = [4000, 8000].filter((leap) => date.getTime() >= Date.UTC(leap, 1, 29))
  const isSkipped = skipped.some((leap) => date.getTime() === Date.UTC(leap, 1, 29))
  return date.getUTCDate() === Number(day) && MONTHS.indexOf(month) % 3 === 0 && Number(year) >= 1582 && !isSkipped
    ? date.getTime() / 864e5 + 3653 - skipped.length
    : Number.NaN
}

const secondsIn = (text: string) =>
  /^\d+:\d\d:\d\d$/.test(text) ? text.split(':').reduce((sum, part) => 60 * sum + Number(part), 0) : Number.NaN

function temporalIn(text: string, suffix: string): number {
  const [whole = '', fraction = '0'] = text.split('.')
  const [day, clock] = [whole.slice(0, whole.indexOf(':')), whole.slice(whole.indexOf(':') + 1)]
  const value =
    suffix === 'd'
      ? daysIn(text)
      : (suffix === 't' ? secondsIn(whole) : 86400 * daysIn(day) + secondsIn(clock)) + Number(`0.${fraction}`)
  if (Number.isNaN(value)) throw new Failure(`Invalid date/time/datetime constant '${text}'${suffix}.`)
  return value
}

/** Undefined if no constant comes next. */
export function constantIn(reader: Reader, codePage: string): number | string | undefined {
  const sign = reader.peek(1)?.type === 'number' ? reader.takesOne('-', '+') : undefined
  if (reader.peek()?.type === 'number') return Number((sign ?? '') + reader.word('number').value)
  if (reader.takes('.'))
    return missingAs(
      reader.peek()?.isTight && /^[a-z_]$/i.test(reader.peek()!.value) ? reader.name().toUpperCase() : ' ',
    )
  if (reader.peek()?.type !== 'text') return undefined
  const { value, suffix } = reader.word('text')
  if (suffix === 'x' && !/^([\da-f]{2})+$/i.test(value))
    throw new Failure(`Invalid hexadecimal constant string '${value}'x.`)
  return suffix === 'x'
    ? iconv.decode(Buffer.from(value, 'hex'), codePage, { stripBOM: false })
    : suffix
      ? temporalIn(value, suffix)
      : value
}
