// For code that implements a Dataset, or turns one into something else.
export { checkOptions, OPEN_RULES, READ_RULES, type Rule } from './options.js'
export { formatFields, parseFormatText } from './values/formats.js'
export { tagReader } from './values/missing.js'
export { rowsOf } from './values/rows.js'
export { columnsOf, findColumns, storageOf } from './values/schema.js'
export { rowRangeOf } from './values/selection.js'
