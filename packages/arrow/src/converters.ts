import { SasError } from '@unsas/sas7bdat'
import { type DataType, type Field, Type } from 'apache-arrow'
import type { Converter } from './chunk.js'
import { dictionaries } from './dictionaries.js'
import { booleans, decimals, floats, integers, nulls } from './numbers.js'
import { contiguous, fixedWidth, views } from './texts.js'
import { dates, times } from './times.js'

/** Older versions of Arrow have no names for these. */
const BINARY_VIEW = 23
const UTF8_VIEW = 24

const CONVERTERS: Record<number, (type: never) => Converter> = {
  [Type.Null]: () => nulls,
  [Type.Bool]: () => booleans,
  [Type.Int]: integers,
  [Type.Float]: floats,
  [Type.Decimal]: decimals,
  [Type.Date]: dates,
  [Type.Timestamp]: (type) => times('datetime', type),
  [Type.Duration]: (type) => times('duration', type),
  [Type.Time]: (type) => times('time', type),
  [Type.Utf8]: () => contiguous('string'),
  [Type.LargeUtf8]: () => contiguous('string'),
  [UTF8_VIEW]: () => views('string'),
  [Type.Binary]: () => contiguous('bytes'),
  [Type.LargeBinary]: () => contiguous('bytes'),
  [BINARY_VIEW]: () => views('bytes'),
  [Type.FixedSizeBinary]: fixedWidth,
}

export function converterOf({ name, type }: Pick<Field, 'name' | 'type'>): Converter {
  if (type.typeId === Type.Dictionary) return dictionaries(converterOf({ name, type: type.dictionary }))
  const converter = CONVERTERS[(type as DataType).typeId]?.(type as never)
  if (converter) return converter
  throw new SasError(
    'BAD_SCHEMA',
    `Column ${JSON.stringify(name)} is a ${type}, which SAS has no type for. Flatten it, cast it to text or drop it.`,
    { column: name },
  )
}
