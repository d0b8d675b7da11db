export {
  checkParts,
  hasAllParts,
  type PartsOptions,
  partsInTheWay,
  partsSink,
  partsToReplace,
  recoverParts,
  stemOf as stemOfParts,
} from './folder.js'
export type { PartMark } from './format.js'
export { parquetSink } from './sink.js'
export { openParquet, type ParquetSource } from './source.js'
export type { WriteOptions } from './write/write.js'
