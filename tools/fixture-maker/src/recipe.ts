import { arrowValueOf, type Cell, type ExpectedColumn } from '@unsas/fixtures'
import type { FileSpec } from '@unsas/forge'

/** Dates and times are given in ISO 8601, and missing values as null or `'.A'`. */
export type ColumnRecipe = Pick<ExpectedColumn, 'name' | 'valueType' | 'length'> &
  Partial<ExpectedColumn> & { cells: Cell[] }

export interface Recipe {
  about: string
  columns: ColumnRecipe[]
  label?: string
  encoding?: 'utf-8' | 'latin9' | 'wlatin1' | 'shift-jis'
  compression?: 'none' | 'rle' | 'rdc'
  /** If given, the forger makes the file and not the writer. */
  forged?: Partial<FileSpec>
}

export const times = <Item>(length: number, make: (i: number) => Item): Item[] =>
  Array.from({ length }, (_, i) => make(i))

/** `format` is as SAS prints it. */
export function column(
  name: string,
  valueType: ColumnRecipe['valueType'],
  length: number,
  format: string,
  cells: Cell[],
  more: Partial<ExpectedColumn> = {},
): ColumnRecipe {
  const [, formatName = '', width, decimals] = /^(.*?)(\d*)\.(\d*)$/.exec(format) ?? []
  return {
    name,
    valueType,
    length,
    format: formatName,
    formatWidth: Number(width ?? 0),
    formatDecimals: Number(decimals ?? 0),
    cells,
    ...more,
  }
}

export const isTemporal = (cell: Cell, { valueType }: ColumnRecipe): cell is string =>
  valueType !== 'string' && typeof cell === 'string' && !cell.startsWith('.')

/** The number that SAS stores, worked out here from the text so that neither reader nor writer has a say. */
export function storedValue(cell: Cell, recipe: ColumnRecipe): Cell {
  const { valueType } = recipe
  if (!isTemporal(cell, recipe)) return valueType === 'string' ? (cell ?? '') : cell
  const since1970 = arrowValueOf(valueType, cell)
  const days = 3653 - ['4000-03', '8000-03'].filter((month) => cell >= month).length
  if (typeof since1970 === 'number') return since1970 + days
  return Number(`${since1970 + (valueType === 'datetime' ? BigInt(days) * 86_400_000_000n : 0n)}e-6`)
}
