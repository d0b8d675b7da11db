// The kernel's faults, and the encoding check's, in words.
import { damaged, ENCRYPTION_REMEDY, SasError } from '../errors.js'
import { Fault } from '../kernel/abi.js'

/** `row` counts from 1. It is unknown only in a partition of a stream. */
export interface Cell {
  readonly column: string
  readonly row: number | undefined
}

const nameCell = ({ column, row }: Cell) =>
  `${row ? `Row ${row} of column` : 'A value of column'} ${JSON.stringify(column)}`

export function pageError(fault: Fault, page: number, slot: number, detail: number): SasError {
  const hex = `0x${detail.toString(16)}`
  if (fault === Fault.PageType) return damaged(`it has the unknown type ${hex}`, { page })
  if (fault === Fault.BlankPage) return damaged('it is blank', { page })
  if (fault === Fault.PageOverflow) return damaged('it claims more than a page holds', { page })
  if (fault === Fault.PointerState) return damaged(`it has the unknown state ${hex}`, { page, slot })
  if (fault === Fault.PointerRange) return damaged('it points outside the page', { page, slot })
  if (fault === Fault.RowLength) return damaged("its length is not a row's", { page, slot })
  const error = damaged('its row does not decompress', { page, slot })
  error.message += ` An encrypted file fails in the same way. ${ENCRYPTION_REMEDY}`
  return error
}

export function valueError(fault: Fault, cell: Cell): SasError {
  const asDatetime = ', or as datetime if it counts seconds'
  const [what, alternative] =
    fault === Fault.DateFraction
      ? ['is a date with a fraction of a day', asDatetime]
      : fault === Fault.OutsideCalendar
        ? ["is beyond SAS's calendar (the years 1582 to 20000)", asDatetime]
        : fault === Fault.OutsideDay
          ? ['is not a time of day', ', or as duration']
          : ['is too long for a duration', '']
  return new SasError(
    'BAD_VALUE',
    `${nameCell(cell)} ${what}. Read the column as number, with types: { ${JSON.stringify(cell.column)}: 'number' } ` +
      `(--type ${cell.column}=number)${alternative}.`,
    cell,
  )
}

export function invalidTextError(cell: Cell, encoding: string, looksLikeUtf8: boolean): SasError {
  const likely = looksLikeUtf8 ? 'utf-8' : 'cp1252'
  return new SasError(
    'ENCODING',
    `${nameCell(cell)} is not valid ${encoding}${looksLikeUtf8 ? ', and looks like UTF-8' : ''}. ` +
      `State the true encoding, such as encoding: '${likely}' (--encoding ${likely}), ` +
      `or accept U+FFFD for what does not decode, with invalidText: 'replace' (--invalid-text replace).`,
    cell,
  )
}

export function mislabelledError(cell: Cell, encoding: string): SasError {
  const [declared] = encoding.split(' ')
  return new SasError(
    'ENCODING',
    `${nameCell(cell)} is among text that looks like UTF-8, but the file's encoding is ${encoding}. ` +
      `State the true one: encoding: 'utf-8' (--encoding utf-8), or '${declared}' if the file is right.`,
    cell,
  )
}
