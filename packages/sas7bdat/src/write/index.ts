export { SasError } from '../errors.js'
export type { ByteSink } from './byte-sink.js'
export type { ColumnOptions, PlainRow, WriteOptions, WriteResult } from './options.js'
export { writeSas7bdat } from './write.js'
