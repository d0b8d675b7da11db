export type { ConvertOptions, ConvertResult, TableResult } from './convert.js'
export { convert } from './convert.js'
export { type Description, inspect, inspectStructure } from './inspect.js'
export type {
  Format,
  InputOptions,
  OutputOptions,
  Progress,
  RunOptions,
  ShapeOptions,
  TableOptions,
} from './options.js'
export type { QueryOptions } from './query.js'
export { query } from './query.js'
export { cat, type PrintOptions, type ReadOptions, withSource } from './read.js'
export type { Settings } from './settings.js'
