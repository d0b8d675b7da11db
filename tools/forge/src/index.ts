export { compressRdc, compressRle } from './compress.js'
export { forge, HEADER_SIZE } from './forge.js'
export { forgeRepeating } from './repeat.js'
export type { Cell, ColumnSpec, FileSpec } from './spec.js'
