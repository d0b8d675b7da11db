import type { Column, DatasetMetadata } from '@unsas/sas7bdat'
import type { DataFrame, LazyDataFrame } from 'nodejs-polars'

/** What SAS says of a table and polars has no place for. */
export interface SasAttributes {
  readonly columns: readonly Column[]
  readonly metadata: DatasetMetadata
}

const attached = new WeakMap<object, SasAttributes>()

export function withAttributes<Frame extends object>(frame: Frame, { columns, metadata }: SasAttributes): Frame {
  attached.set(frame, { columns, metadata })
  return frame
}

/** The labels and formats of a frame that this package returned. A frame derived from it has none. */
export const sasAttributes = (frame: DataFrame | LazyDataFrame): SasAttributes | undefined => attached.get(frame)
