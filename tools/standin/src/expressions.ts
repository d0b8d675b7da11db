// PROC SQL's expressions, into DuckDB's.
import iconv from 'iconv-lite'
import { Failure, type Reader } from './reader.js'
import {
  asCondition,
  asValue,
  computed,
  conditionOf,
  constantIn,
  constantOf,
  missingAs,
  missingOf,
  nullable,
  numberOf,
  type Value,
} from './values.js'

export interface Scope {
  readonly reader: Reader
  readonly codePage: string
  column(name: string, table?: string): Value
  calculated(name: string): Value
  /** Reads a SELECT, which may refer to this scope. */
  subquery(): { sql: string; columns: readonly Omit<Value, 'sql'>[] }
}

const COMPARISONS: Record<string, string> = {
  '=': '=',
  eq: '=',
  '<>': '<>',
  '^=': '<>',
  '~=': '<>',
  ne: '<>',
  '<': '<',
  lt: '<',
  '<=': '<=',
  le: '<=',
  '>': '>',
  gt: '>',
  '>=': '>=',
  ge: '>=',
}
const NUMERIC: Record<string, string> = {
  abs: 'abs',
  int: 'trunc',
  floor: 'floor',
  ceil: 'ceil',
  mod: 'fmod',
  sum: 'sum',
  avg: 'avg',
  mean: 'avg',
}
const TEXTUAL: Record<string, string> = {
  upcase: 'upper',
  upper: 'upper',
  lowcase: 'lower',
  lower: 'lower',
  strip: 'trim',
  trim: 'rtrim',
}

export function sameType(operator: string, ...values: readonly Omit<Value, 'sql'>[]): void {
  if (values.some(({ isText }) => isText !== values[0]!.isText))
    throw new Failure(
      `Expression using ${operator === '=' ? 'equals (=)' : operator} has components that are of different data types.`,
    )
}

/** Whichever of several, with no format. */
const oneOf = (sql: string, values: readonly Value[]): Value => ({
  sql,
  isText: values[0]!.isText,
  length: Math.max(...values.map(({ length }) => length)),
})

function call(scope: Scope, name: string): Value {
  const { reader } = scope
  if (name === 'count' && reader.takes('*')) return computed('count(*)')
  if (name === 'input') {
    const hex = reader.word('text').value
    reader.expect(',')
    if (reader.format() !== 'HEX16.' || hex.length !== 16) throw new Failure('The stand-in has INPUT only for HEX16.')
    return constantOf(Buffer.from(hex, 'hex').readDoubleBE())
  }
  const distinct = reader.takes('distinct') ? 'distinct ' : ''
  const values = reader.list(() => asValue(expression(scope)))
  const [first, all] = [values[0]!, distinct + values.map(nullable).join()]
  if (name === 'count') return computed(`count(${all})`)
  if (name === 'missing') return conditionOf(`${all} is null`)
  if (['min', 'max', 'coalesce'].includes(name)) return oneOf(`coalesce(${name}(${all}), ${missingOf(first)})`, values)
  if (name in NUMERIC && !first.isText) return computed(`${NUMERIC[name]}(${all})`)
  if (name in TEXTUAL && first.isText) return oneOf(`${TEXTUAL[name]}(${first.sql})`, values)
  if (name === 'length' && first.isText) return computed(`greatest(1, length(${first.sql}))`)
  throw new Failure(`Function ${name.toUpperCase()} could not be located.`)
}

function choice(scope: Scope): Value {
  const { reader } = scope
  const subject = reader.sees('when') ? undefined : asValue(expression(scope))
  const results: Value[] = []
  const result = () => results[results.push(asValue(expression(scope))) - 1]!.sql
  let sql = 'case'
  while (reader.takes('when')) {
    const test = expression(scope)
    reader.expect('then')
    sql += ` when ${subject ? `${subject.sql} = ${test.sql}` : asCondition(test)} then ${result()}`
  }
  sql += ` else ${reader.takes('else') ? result() : missingOf(results[0] ?? reader.fail('WHEN'))} end`
  reader.expect('end')
  sameType('CASE', ...results)
  return oneOf(sql, results)
}

function constant({ reader, codePage }: Scope): Value | undefined {
  const value = constantIn(reader, codePage)
  return value === undefined
    ? value
    : constantOf(value, typeof value === 'string' ? Math.max(1, iconv.encode(value, codePage).length) : 8)
}

function primary(scope: Scope): Value {
  const { reader } = scope
  const given = constant(scope)
  if (given) return given
  if (reader.takes('-')) return computed(`-${nullable(primary(scope))}`)
  if (reader.takes('null')) return constantOf(missingAs(' '))
  if (reader.takes('case')) return choice(scope)
  if (reader.takes('calculated')) return scope.calculated(reader.name())
  if (reader.takes('exists')) return conditionOf(`exists (${reader.enclosed(scope.subquery).sql})`)
  if (reader.sees('(', 'select')) {
    const { sql, columns } = reader.enclosed(scope.subquery)
    return { ...columns[0]!, name: undefined, sql: `coalesce((${sql}), ${missingOf(columns[0]!)})` }
  }
  if (reader.sees('(')) return reader.enclosed(() => expression(scope))
  if (reader.peek()?.type !== 'name' || reader.sees('from'))
    reader.fail(
      'a name, a quoted string, a numeric constant, a datetime constant, a missing value, (, CALCULATED, CASE',
    )
  const name = reader.name()
  if (reader.sees('(')) return reader.enclosed(() => call(scope, name.toLowerCase()))
  return reader.takes('.') ? scope.column(reader.name(), name) : scope.column(name)
}

const LEVELS = [['||'], ['+', '-'], ['*', '/'], ['**']]

function arithmetic(scope: Scope, level = 0): Value {
  if (level === LEVELS.length) return primary(scope)
  let left = arithmetic(scope, level + 1)
  for (let sign = scope.reader.takesOne(...LEVELS[level]!); sign; sign = scope.reader.takesOne(...LEVELS[level]!)) {
    const right = arithmetic(scope, level + 1)
    sameType(sign, left, right, sign === '||' ? constantOf('') : numberOf(''))
    if (sign === '||')
      left = {
        sql: `rtrim(rpad(${left.sql}, ${left.length}, ' ') || ${right.sql}, ' ')`,
        isText: true,
        length: left.length + right.length,
      }
    else
      left = computed(`${nullable(left)} ${sign} ${sign === '/' ? `nullif(${nullable(right)}, 0)` : nullable(right)}`)
  }
  return left
}

function comparison(scope: Scope): Value {
  const { reader } = scope
  const first = arithmetic(scope)
  const left = asValue(first)
  const other = (operator: string, value = asValue(arithmetic(scope))) => {
    sameType(operator, left, value)
    return value.sql
  }
  const sign = reader.takesOne(...Object.keys(COMPARISONS))
  if (sign) return conditionOf(`${left.sql} ${COMPARISONS[sign]} ${other(COMPARISONS[sign]!)}`)
  if (reader.takes('is')) {
    const not = reader.takes('not') ? 'not' : ''
    return reader.takesOne('null', 'missing')
      ? conditionOf(`${nullable(left)} is ${not} null`)
      : reader.fail('MISSING, NULL')
  }
  const not = reader.takes('not') ? 'not' : ''
  const keyword = reader.takesOne('between', 'in', 'like', 'contains', '?')
  if (!keyword) return not ? reader.fail('BETWEEN, CONTAINS, IN, LIKE') : first
  if (keyword === 'between') {
    const low = other('BETWEEN')
    reader.expect('and')
    return conditionOf(`${left.sql} ${not} between ${low} and ${other('BETWEEN')}`)
  }
  if (keyword !== 'in')
    return conditionOf(
      `${not} ${keyword === 'like' ? `${left.sql} like ${other('LIKE')}` : `contains(${left.sql}, ${other('CONTAINS')})`}`,
    )
  const constants = () =>
    reader
      .list(() =>
        other(
          'IN',
          constant(scope) ?? reader.fail('a quoted string, a numeric constant, a datetime constant, a missing value'),
        ),
      )
      .join()
  return conditionOf(
    `${left.sql} ${not} in (${reader.enclosed(() => (reader.sees('select') ? scope.subquery().sql : constants()))})`,
  )
}

export function expression(scope: Scope, level = 0): Value {
  const { reader } = scope
  if (level === 2)
    return reader.takesOne('not', '^', '~')
      ? conditionOf(`not ${asCondition(expression(scope, 2))}`)
      : comparison(scope)
  const [keyword, sign] = level ? ['and', '&'] : ['or', '|']
  let left = expression(scope, level + 1)
  while (reader.takesOne(keyword, sign))
    left = conditionOf(`${asCondition(left)} ${keyword} ${asCondition(expression(scope, level + 1))}`)
  return left
}
