import { SasError } from '@unsas/sas7bdat/adapter'
import type { DataType } from '@unsas/transfer'

const NAMES: [type: DataType['type'], ...otherNames: string[]][] = [
  ['number', 'double', 'float', 'float64'],
  ['int64', 'integer', 'int', 'bigint'],
  ['string', 'text'],
  ['datetime', 'timestamp'],
  ['boolean', 'bool'],
  ['date'],
  ['duration'],
  ['time'],
  ['bytes'],
  ['int32'],
  ['float32'],
]

/** The type that a user names, as in `--type balance=decimal(12,2)`. */
export function typeNamed(text: string): DataType {
  const name = `${text}`.trim().toLowerCase()
  const [type] = NAMES.find((names) => names.includes(name)) ?? []
  if (type) return { type }
  const digits = /^(?:decimal|numeric) *\( *(\d+) *(?:, *(\d+) *)?\)$/.exec(name)
  const [precision, scale] = [Number(digits?.[1]), Number(digits?.[2] ?? 0)]
  if (precision >= 1 && precision <= 38 && scale <= precision) return { type: 'decimal', precision, scale }
  throw new SasError(
    'BAD_OPTION',
    `A type is one of number, integer, decimal(p,s) with s ≤ p ≤ 38, text, date, datetime, duration, time, boolean, bytes, int32 or float32, not ${JSON.stringify(text)}.`,
  )
}
