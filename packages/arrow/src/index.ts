export { type ArrowSource, fromArrow } from './from-arrow.js'
export { schemaOf } from './schema.js'
export { type RecordBatches, toArrow, toRecordBatches } from './to-arrow.js'
