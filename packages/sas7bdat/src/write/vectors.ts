// JavaScript values into vectors: the reverse of values/cells.ts.
import type { TextVector, ValueType, Vector } from '../dataset.js'
import { FIRST_DAY, LAST_DAY } from '../kernel/calendar.js'
import { storeTag } from '../values/missing.js'
import type { Draft } from './columns.js'
import { cellError } from './faults.js'

const DAY = 86_400_000

export interface RowColumn extends Draft {
  /** For a date or datetime: its values are SAS's own numbers, as a raw read gives them, and not Dates. */
  readonly takesNumbers: boolean
}

export const isAbsent = (value: unknown): boolean => value == null || Number.isNaN(value)
export const isTag = (value: unknown): value is string => typeof value === 'string' && /^\.[A-Z_]$/.test(value)

const EXPECTED: Record<ValueType, string> = {
  number: "a number or a special missing value such as '.A'",
  date: 'a Date',
  datetime: 'a Date, or a bigint of microseconds',
  duration: 'a number of seconds',
  time: 'a number of seconds',
  string: 'a string',
  bytes: 'a Uint8Array',
}

type Refuse = (row: number, why?: string) => never

/** Gives the position after, or -1 for half of a surrogate pair, which TextEncoder would replace unnoticed. */
function putUtf8(bytes: Uint8Array, start: number, text: string): number {
  let at = start
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) < 0x80) {
      bytes[at++] = text.charCodeAt(i)
      continue
    }
    const point = text.codePointAt(i)!
    if (point >> 11 === 0x1b) return -1
    const more = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3
    bytes[at++] = (0xff80 >> more) | (point >> (6 * more))
    for (let shift = 6 * more - 6; shift >= 0; shift -= 6) bytes[at++] = 0x80 | ((point >> shift) & 0x3f)
    if (more === 3) i++
  }
  return at
}

function textVector({ name, valueType }: Draft, cells: unknown[], refuse: Refuse): TextVector {
  const type = valueType === 'bytes' ? 'bytes' : 'string'
  const offsets = new Int32Array(cells.length + 1)
  let values = new Uint8Array(4 * cells.length)
  let at = 0
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row] as string | Uint8Array | null | undefined
    if (cell != null && !isAbsent(cell)) {
      if (type === 'bytes' ? !(cell instanceof Uint8Array) : typeof cell !== 'string') refuse(row)
      if (at + 3 * cell.length > values.length) {
        const full = values
        values = new Uint8Array(2 * at + 3 * cell.length)
        values.set(full.subarray(0, at))
      }
      if (typeof cell !== 'string') values.set(cell, at)
      at = typeof cell === 'string' ? putUtf8(values, at, cell) : at + cell.length
      if (at < 0) refuse(row, 'has half of a surrogate pair, which no encoding can hold')
    }
    offsets[row + 1] = at
  }
  // Null and empty are both blank in SAS.
  return {
    name,
    type,
    values: values.subarray(0, at),
    offsets,
    validity: new Uint8Array(),
    nullCount: 0,
    replacedCount: 0,
  }
}

function numberOf(cell: unknown, row: number, refuse: Refuse): number {
  if (typeof cell === 'number' || typeof cell === 'boolean') return Number(cell)
  if (typeof cell !== 'bigint') refuse(row)
  const value = Number(cell)
  return Number.isFinite(value) && BigInt(value) === cell
    ? value
    : refuse(row, 'has more digits than a SAS number holds. Write it as a string')
}

function millisecondsOf(cell: unknown, row: number, refuse: Refuse): number {
  if (!(cell instanceof Date)) refuse(row)
  return Number.isNaN(cell.getTime()) ? refuse(row, 'is an invalid Date. Use null for a missing one') : cell.getTime()
}

function daysOf(cell: unknown, row: number, refuse: Refuse): number {
  const days = millisecondsOf(cell, row, refuse) / DAY
  return Number.isInteger(days)
    ? days
    : refuse(
        row,
        'is not midnight UTC, so a date would lose its time. Make it with new Date(Date.UTC(…)), or use a datetime format',
      )
}

function microsecondsOf(cell: unknown, row: number, refuse: Refuse): bigint {
  if (typeof cell !== 'bigint') return BigInt(millisecondsOf(cell, row, refuse)) * 1000n
  return BigInt.asIntN(64, cell) === cell ? cell : refuse(row, "is beyond SAS's calendar")
}

/** Checked, since the number could as well be JavaScript's milliseconds. */
function sasNumberOf(valueType: 'date' | 'datetime') {
  const [unit, perDay] = valueType === 'date' ? ['days', 1] : ['seconds', 86400]
  return (cell: unknown, row: number, refuse: Refuse): number => {
    const fits =
      typeof cell === 'number' &&
      cell >= FIRST_DAY * perDay &&
      cell < (LAST_DAY + 1) * perDay &&
      (perDay > 1 || Number.isInteger(cell))
    return fits
      ? cell
      : refuse(row, `is not a count of ${unit} since 1960. Give the column either all Dates, or all such numbers`)
  }
}

/** `rowsBefore` places an error. */
export function vectorOf(column: RowColumn, cells: unknown[], rowsBefore: number): Vector {
  const { name, valueType } = column
  const refuse: Refuse = (row, why) => {
    const mismatch = `is not ${EXPECTED[valueType]}, which the column takes. Convert it, or state the column's valueType in the option columns`
    throw cellError(rowsBefore + row + 1, name, why ?? mismatch)
  }
  if (column.type === 'string') return textVector(column, cells, refuse)

  const isInstant = valueType === 'date' || valueType === 'datetime'
  const type = isInstant && !column.takesNumbers ? valueType : 'number'
  const { length } = cells
  const values =
    type === 'number' ? new Float64Array(length) : type === 'date' ? new Int32Array(length) : new BigInt64Array(length)
  const convert =
    type === 'date' ? daysOf : type === 'datetime' ? microsecondsOf : isInstant ? sasNumberOf(valueType) : numberOf
  const words = new Int32Array(values.buffer)
  const validity = new Uint8Array(Math.ceil(length / 8))
  let nullCount = 0
  let tagCount = 0
  for (let row = 0; row < length; row++) {
    const cell = cells[row]
    if (isAbsent(cell)) nullCount++
    else if (isTag(cell)) {
      storeTag(words, type !== 'date', row, cell)
      tagCount++
    } else {
      values[row] = convert(cell, row, refuse)
      validity[row >> 3]! |= 1 << (row & 7)
    }
  }
  return { name, type, values, validity, nullCount: nullCount + tagCount, tagCount } as Vector
}
