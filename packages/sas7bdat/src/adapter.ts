// For code that implements a Dataset, or turns one into something else.
export { SasError } from './errors.js'
export { TAG_HIGH, TAG_LOW } from './kernel/abi.js'
export { checkOptions, flag, isCount, OPEN_RULES, oneOf, READ_RULES, type Rule } from './options.js'
export { formatFields, formatText, parseFormatText, valueTypeOfFormat } from './values/formats.js'
export { storeTag, tagReader } from './values/missing.js'
export { rowsOf } from './values/rows.js'
export { columnsOf, findColumns, storageOf } from './values/schema.js'
export { rowRangeOf } from './values/selection.js'
