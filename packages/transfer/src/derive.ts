import type { Vector } from './batch.js'
import { type Field, withFields } from './schema.js'
import { fieldsOf, pick, type Selection, type Source } from './source.js'

/** A column that is worked out from one of a source's. */
export interface Derived {
  readonly field: Field
  /** The position in the source. Left out for a column that needs none. */
  readonly from?: number
  /** Left out for a column that is passed on as it is. `rowsBefore` is for messages. */
  readonly make?: (vector: Vector, rowCount: number, rowsBefore: number) => Vector
}

/** A source with the same rows and these columns. */
export function derive(source: Source, columns: readonly Derived[]): Source {
  const schema = withFields(
    source.schema,
    columns.map(({ field }) => field),
  )
  async function* batches(selection: Selection = {}) {
    fieldsOf(schema, selection)
    const selected = pick(columns, selection.columns)
    const needed = [...new Set(selected.flatMap(({ from }) => from ?? []))]
    const places = new Map<number | undefined, number>(needed.map((position, i) => [position, i]))
    const isAll = needed.length === source.schema.fields.length && needed.every((position, i) => position === i)
    let rowsBefore = selection.offset ?? 0
    for await (const { rowCount, columns } of source.batches({ ...selection, columns: isAll ? undefined : needed })) {
      const vectorOf = ({ from, make }: Derived) => {
        const vector = columns[places.get(from)!]!
        return make ? make(vector, rowCount, rowsBefore) : vector
      }
      yield { rowCount, columns: selected.map(vectorOf) }
      rowsBefore += rowCount
    }
  }
  return { ...source, schema, batches }
}
