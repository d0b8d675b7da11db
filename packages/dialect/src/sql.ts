import { DialectError } from './errors.js'
import { name, type TableName, tableName } from './names.js'
import type { Param } from './values.js'

/** It marks a value's place, and can be in no statement of its own accord. */
export const SLOT = '\0'

/** A statement or a piece of one, with its values. */
export class Sql {
  /** With a SLOT for each value. */
  readonly text: string
  readonly values: readonly Param[]

  constructor(text: string, values: readonly Param[] = []) {
    if (text.split(SLOT).length !== values.length + 1)
      throw new DialectError('BAD_SQL', 'The statement has a NUL character.')
    this.text = text
    this.values = values
  }
}

function joined(texts: readonly string[], parts: readonly (Param | Sql)[]): Sql {
  const pieces = parts.map((part) => (part instanceof Sql ? part : new Sql(SLOT, [part])))
  // A letter that touched a name literal would be taken for part of it.
  const textOf = (piece: Sql | undefined, next = '') => (piece ? piece.text + (/^[\w'"]/.test(next) ? ' ' : '') : '')
  return new Sql(
    texts.map((text, i) => text + textOf(pieces[i], texts[i + 1] || pieces[i + 1]?.text)).join(''),
    pieces.flatMap(({ values }) => values),
  )
}

/** What is interpolated is bound, unless it is itself `sql`. In such a statement `?` is SAS's CONTAINS. */
export const sql = Object.assign(
  (texts: readonly string[], ...parts: readonly (Param | Sql)[]): Sql => joined(texts, parts),
  {
    column: (given: string): Sql => new Sql(name(given)),
    table: (given: string | TableName): Sql => new Sql(tableName(given)),
    /** Text that is trusted to be code. */
    raw: (text: string): Sql => new Sql(text),
    join: (parts: readonly (Param | Sql)[], separator = ', '): Sql =>
      joined(
        parts.map((_, i) => (i ? separator : '')),
        parts,
      ),
  },
)
