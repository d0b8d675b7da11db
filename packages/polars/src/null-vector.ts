import type { Column, Vector } from '@unsas/sas7bdat'

export function nullVector({ name, valueType: type }: Column, rowCount: number): Vector {
  const nulls = { name, validity: new Uint8Array(Math.ceil(rowCount / 8)), nullCount: rowCount }
  if (type === 'string' || type === 'bytes')
    return { ...nulls, type, values: new Uint8Array(), offsets: new Int32Array(rowCount + 1), replacedCount: 0 }
  if (type === 'number') return { ...nulls, type, values: new Float64Array(rowCount), tagCount: 0 }
  if (type === 'date') return { ...nulls, type, values: new Int32Array(rowCount), tagCount: 0 }
  return { ...nulls, type, values: new BigInt64Array(rowCount), tagCount: 0 }
}
