import { SasError } from '@unsas/sas7bdat/adapter'
import { type DataType, type Field, retyped, typeText } from '@unsas/transfer'

/** The digits before the point that a type's values can have. */
const wholeDigits = ({ type, precision = 0, scale = 0 }: DataType) =>
  type === 'int32' ? 10 : type === 'int64' ? 19 : precision - scale

/** The type for a column that is `a` in one part and `b` in another. A value that it cannot hold is an error later. */
function commonType(a: DataType, b: DataType): DataType | undefined {
  const areAmong = (...types: DataType['type'][]) => types.includes(a.type) && types.includes(b.type)
  const nanoseconds = a.nanoseconds || b.nanoseconds
  if (typeText(a) === typeText(b)) return a
  if (areAmong('int32', 'int64')) return { type: 'int64' }
  if (areAmong('int32', 'int64', 'decimal')) {
    const scale = Math.max(a.scale ?? 0, b.scale ?? 0)
    return { type: 'decimal', scale, precision: Math.min(38, scale + Math.max(wholeDigits(a), wholeDigits(b))) }
  }
  if (areAmong('int32', 'int64', 'decimal', 'float32', 'number')) return { type: 'number' }
  if (areAmong('date', 'datetime') && !a.zone === !b.zone)
    return { type: 'datetime', nanoseconds, zone: a.zone && 'UTC' }
  if (areAmong('time', 'duration')) return { type: areAmong('time') ? 'time' : 'duration', nanoseconds }
  return areAmong('string', 'bytes') ? { type: 'bytes' } : undefined
}

/** The columns of several parts, matched by name. A part in which a column has no value has no say in its type. */
export class Union {
  readonly #columns = new Map<string, { field: Field; part: string; isEmpty: boolean; conflict?: SasError }>()

  add(fields: readonly Field[], empty: ReadonlySet<number>, part: string): void {
    const keys = keysOf(fields)
    fields.forEach((field, position) => {
      const isEmpty = empty.has(position) || field.type === 'null'
      const known = this.#columns.get(keys[position]!)
      if (!known || (known.isEmpty && (!isEmpty || known.field.type === 'null'))) {
        this.#columns.set(keys[position]!, {
          field: { ...field, name: known?.field.name ?? field.name },
          part,
          isEmpty,
        })
      } else if (!isEmpty) {
        const type = commonType(known.field, field)
        const difference = `${typeText(known.field)} in ${known.part} and ${typeText(field)} in ${part}`
        if (!type)
          known.conflict ??= new SasError(
            'BAD_SCHEMA',
            `Column ${JSON.stringify(field.name)} is ${difference}. Give it one type, as with --type ${field.name}=text.`,
            { column: field.name },
          )
        else if (type !== known.field) known.field = retyped(known.field, type)
        if (known.field.metadata.get('unsas:length') !== field.metadata.get('unsas:length'))
          known.field = {
            ...known.field,
            metadata: new Map([...known.field.metadata].filter(([key]) => key !== 'unsas:length')),
          }
      }
    })
  }

  get fields(): Field[] {
    return [...this.#columns.values()].map(({ field, conflict }) => ({ ...field, problem: conflict }))
  }
}

/** Names without regard to case. One that a part has twice is told apart by its turn. */
export function keysOf(fields: readonly { name: string }[]): string[] {
  const turns = new Map<string, number>()
  return fields.map(({ name }) => {
    const key = name.toUpperCase()
    return `${turns.set(key, (turns.get(key) ?? 0) + 1).get(key)} ${key}`
  })
}
