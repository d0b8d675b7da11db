// One type to another by way of text, so that each type needs one printer and one parser.
import { isUtf8 } from 'node:buffer'
import { parseFormatText, SasError } from '@unsas/sas7bdat/adapter'
import {
  countNulls,
  type DataType,
  derive,
  type Field,
  isText,
  isValid,
  nullVector,
  retyped,
  type Source,
  typeText,
  type Vector,
  valuesIn,
  widthOf,
} from '@unsas/transfer'
import { Fault, Style } from './abi.js'
import { withKernel } from './kernel.js'
import { printed } from './print.js'

/** How text spells numbers and dates. */
export interface Spelling {
  readonly decimal?: '.' | ','
  readonly dateOrder?: 'dmy' | 'mdy'
  /** The first of the hundred years that a year of two digits can be. */
  readonly yearCutoff?: number
}

export interface Cast extends Spelling {
  readonly to: DataType
  /** The user chose the type, so a number may be rounded to a decimal or a float. */
  readonly chosen?: boolean
}

export const styleOf = ({ decimal, dateOrder }: Spelling): number =>
  (decimal === ',' ? Style.DecimalComma : 0) |
  (dateOrder === 'mdy' ? Style.MonthFirst : 0) |
  (dateOrder ? Style.Ordered : 0)

const ANOTHER_TYPE = 'Choose another type with --type, such as text'

function badValue({ name }: Field, row: number, what: string, code: SasError['code'] = 'BAD_VALUE'): SasError {
  return new SasError(code, `Row ${row} of column ${JSON.stringify(name)} ${what}.`, { row, column: name })
}

function faultError(fault: Fault, field: Field, row: number, to: string): SasError {
  switch (fault) {
    case Fault.Ambiguous:
      return badValue(field, row, 'could have the day or the month first. Say which with --date-order', 'AMBIGUOUS')
    case Fault.ShortYear:
      return badValue(field, row, 'has a year of two digits. Give the earliest year with --year-cutoff', 'AMBIGUOUS')
    case Fault.Tag:
      return badValue(
        field,
        row,
        `is a special missing value, which ${to} cannot keep. ${ANOTHER_TYPE}`,
        'SPECIAL_MISSING',
      )
    case Fault.Range:
      return badValue(field, row, `is out of the range of ${to}. ${ANOTHER_TYPE}`)
    case Fault.Inexact:
      return badValue(field, row, `would lose a fraction or digits as ${to}. ${ANOTHER_TYPE}`)
    default:
      return badValue(field, row, `cannot be read as ${to}. ${ANOTHER_TYPE}`)
  }
}

function parsed(text: Vector, field: Field, cast: Cast, rowCount: number, rowsBefore: number): Vector {
  return withKernel((kernel) => {
    const [spec, record] = [kernel.describe([cast.to]), kernel.load({ rowCount, columns: [text] })]
    const [validityBytes, valueBytes] = [Math.ceil(rowCount / 8), rowCount * widthOf(cast.to)]
    const [validityAt, valuesAt] = [kernel.takeZeros(validityBytes), kernel.takeZeros(valueBytes)]
    const { parseColumn, setYearCutoff, fault, tagCount } = kernel.exports
    setYearCutoff(cast.yearCutoff ?? 0)
    const style = styleOf(cast) | (cast.chosen ? Style.Chosen : 0)
    const row = parseColumn(spec, record, rowCount, style, validityAt, valuesAt)
    if (row < rowCount) throw faultError(fault.value, field, rowsBefore + row + 1, typeText(cast.to))
    const validity = kernel.copyOf(validityAt, validityBytes)
    const values = valuesIn(cast.to, kernel.copyOf(valuesAt, valueBytes))
    return { values, validity, nullCount: countNulls(validity, rowCount), tagCount: tagCount.value }
  })
}

/** A Z format's leading zeros belong to the value. */
function paddingOf({ metadata }: Field): { digits?: number; decimals?: number } {
  const { name, width, decimals } = parseFormatText(metadata.get('unsas:format') ?? '')
  if (name.toUpperCase() !== 'Z' || width > 32 || decimals > 31) return {}
  return { digits: Math.max(1, width - (decimals && decimals + 1)), decimals }
}

function checkUtf8({ values, offsets, validity }: Vector, field: Field, rowCount: number, rowsBefore: number): void {
  for (let row = 0; row < rowCount; row++)
    if (isValid(validity, row) && !isUtf8(values.subarray(offsets![row], offsets![row + 1])))
      throw badValue(field, rowsBefore + row + 1, 'is not UTF-8. Leave the column as bytes', 'ENCODING')
}

export function castVector(vector: Vector, field: Field, cast: Cast, rowCount: number, rowsBefore = 0): Vector {
  const { to, chosen } = cast
  if (vector.nullCount === rowCount && !vector.tagCount) return nullVector(to, rowCount)
  if (field.type === 'bytes' && to.type === 'string') checkUtf8(vector, field, rowCount, rowsBefore)
  if (isText(field)) return isText(to) ? vector : parsed(vector, field, cast, rowCount, rowsBefore)
  const text = printed(vector, { ...field, ...(isText(to) && paddingOf(field)) }, rowCount)
  return isText(to) ? text : parsed(text, field, { to, chosen }, rowCount, rowsBefore)
}

/** The source with the columns at these positions as other types. A value that does not fit is an error. */
export function retype(source: Source, casts: ReadonlyMap<number, Cast>): Source {
  const columns = source.schema.fields.map((field, from) => {
    const cast = casts.get(from)
    if (!cast || typeText(cast.to) === typeText(field)) return { field, from }
    const make = (vector: Vector, rowCount: number, rowsBefore: number) =>
      castVector(vector, field, cast, rowCount, rowsBefore)
    return { field: field.type === 'other' ? field : retyped(field, cast.to), from, make }
  })
  return columns.some(({ make }) => make) ? derive(source, columns) : source
}
