import type { BatchOptions, DecodeOptions, RowOptions } from './dataset.js'
import { SasError } from './errors.js'

export type Rule = readonly [expected: string, test: (value: unknown) => boolean]

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0
export const oneOf = (...choices: unknown[]): Rule => [
  `one of ${choices.join(', ')}`,
  (value) => choices.includes(value),
]
export const flag = oneOf(true, false)
export const valueType = oneOf('number', 'date', 'datetime', 'duration', 'time', 'string', 'bytes')
const [typeNames, isType] = valueType
const typeMap: Rule = [
  `an object whose values are each ${typeNames}`,
  (value) =>
    Object.prototype.toString.call(value) === '[object Object]' && Object.values(value as object).every(isType),
]

export const OPEN_RULES: Record<keyof DecodeOptions, Rule> = {
  types: typeMap,
  formats: typeMap,
  raw: flag,
  encoding: ['the name of an encoding', (value) => typeof value === 'string'],
  invalidText: oneOf('error', 'replace'),
  threads: ['a whole number from 1', (value) => isCount(value) && value > 0],
  signal: ['an AbortSignal', (value) => typeof (value as AbortSignal | null)?.throwIfAborted === 'function'],
}

export const READ_RULES: Record<keyof BatchOptions | keyof RowOptions, Rule> = {
  ...OPEN_RULES,
  columns: ['an array of names', (value) => Array.isArray(value) && value.every((name) => typeof name === 'string')],
  offset: ['a whole number from 0', isCount],
  limit: ['a whole number from 0', (value) => isCount(value) || value === Number.POSITIVE_INFINITY],
  partition: [
    '{ index, count }, with index from 0 to count - 1',
    (value) => {
      const { index, count } = (value ?? {}) as Record<string, unknown>
      return isCount(index) && isCount(count) && index < count
    },
  ],
  onProgress: ['a function', (value) => typeof value === 'function'],
  reuse: flag,
  batchBytes: ['a whole number from 0', isCount],
  specialMissing: oneOf('null', 'tag'),
  datetimes: oneOf('date', 'microseconds'),
}

/** The options that are set. A misspelt or misplaced one would change the result unnoticed, so it is refused. */
export function checkOptions<Options extends object>(options: Options, rules: Record<string, Rule>): Options {
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    if (!Object.hasOwn(rules, name)) {
      const remedy =
        rules === OPEN_RULES && Object.hasOwn(READ_RULES, name)
          ? 'Pass it to batches(), rows() or readAll().'
          : `The options are ${Object.keys(rules).join(', ')}.`
      throw new SasError('BAD_OPTION', `There is no option "${name}" here. ${remedy}`)
    }
    const [expected, test] = rules[name]!
    if (!test(value)) throw new SasError('BAD_OPTION', `The option "${name}" must be ${expected}.`)
  }
  return Object.fromEntries(given) as Options
}
