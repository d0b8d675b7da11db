import { type DataType, type Field, type Schema, storedMetadata } from '@unsas/transfer'
import { ARROW_SCHEMA_KEY, Converted, Logical, Repetition, Unit } from '../format.js'
import { Storage } from '../storage.js'
import { damaged, type Footer, type Struct, textOf } from './footer.js'

/** A column of the file, and what its stored values need to become the field's. */
export interface Leaf {
  readonly field: Field
  /** Among a row group's chunks. */
  readonly position: number
  readonly storage: Storage
  readonly fixedLength: number | undefined
  readonly repetition: number
  readonly isUnsigned?: boolean
  /** From seconds or milliseconds to microseconds. */
  readonly factor?: bigint
}

type Reading = DataType & Pick<Leaf, 'isUnsigned' | 'factor'>

const PLAIN_TYPES: Record<Storage, DataType['type']> = {
  [Storage.Boolean]: 'boolean',
  [Storage.Int32]: 'int32',
  [Storage.Int64]: 'int64',
  [Storage.Int96]: 'datetime',
  [Storage.Float]: 'float32',
  [Storage.Double]: 'number',
  [Storage.Bytes]: 'bytes',
  [Storage.Fixed]: 'bytes',
}

const inUnit = (unit: number) => ({
  nanoseconds: unit === Unit.nanos || undefined,
  factor: unit === Unit.millis ? 1000n : undefined,
})

function readingOf({
  field_1: storage,
  field_6: converted,
  field_7: scale = 0,
  field_8: precision,
  field_10: union,
}: Struct): Reading {
  const logical = (member: number): Struct | undefined => union?.[`field_${member}`]
  const has = (name: 'enum' | 'json' | 'date' | 'decimal') => logical(Logical[name]) || converted === Converted[name]
  const unitOf = (time: Struct) => Object.values(Unit).find((unit) => time.field_2?.[`field_${unit}`]) ?? 0
  const [time, timestamp, integer] = [logical(Logical.time), logical(Logical.timestamp), logical(Logical.integer)]
  if (has('decimal')) {
    const digits = {
      scale: logical(Logical.decimal)?.field_1 ?? scale,
      precision: logical(Logical.decimal)?.field_2 ?? precision,
    }
    return digits.precision <= 38 && digits.scale >= 0 && digits.scale <= digits.precision
      ? { type: 'decimal', ...digits }
      : { type: 'other' }
  }
  if (logical(Logical.null)) return { type: 'null' }
  if (logical(Logical.float16) || converted === Converted.interval) return { type: 'other' }
  if (
    storage === Storage.Bytes &&
    (logical(Logical.string) || converted === Converted.utf8 || has('enum') || has('json'))
  )
    return { type: 'string' }
  if (storage !== Storage.Int32 && storage !== Storage.Int64)
    return { type: PLAIN_TYPES[storage as Storage] ?? 'other' }
  if (has('date') && storage === Storage.Int32) return { type: 'date' }
  if (time) return { type: 'time', ...inUnit(unitOf(time)) }
  if (timestamp) return { type: 'datetime', ...inUnit(unitOf(timestamp)), zone: timestamp.field_1 ? 'UTC' : undefined }
  if (converted === Converted.timeMillis || converted === Converted.timeMicros)
    return { type: 'time', ...inUnit(converted === Converted.timeMillis ? Unit.millis : Unit.micros) }
  if (converted === Converted.timestampMillis || converted === Converted.timestampMicros)
    return {
      type: 'datetime',
      ...inUnit(converted === Converted.timestampMillis ? Unit.millis : Unit.micros),
      zone: 'UTC',
    }
  const isUnsigned = integer
    ? !integer.field_2 && integer.field_1 >= 32
    : converted === Converted.uint32 || converted === Converted.uint64
  if (!isUnsigned) return { type: PLAIN_TYPES[storage as Storage] }
  return storage === Storage.Int32
    ? { type: 'int64', isUnsigned }
    : { type: 'decimal', precision: 20, scale: 0, isUnsigned }
}

/** What only the Arrow schema tells: attributes, durations and zones. One that does not parse tells nothing. */
async function hintsOf({ metadata }: Footer) {
  if (!metadata.has(ARROW_SCHEMA_KEY)) return undefined
  const { hintsIn } = await import('@unsas/transfer/arrow')
  return hintsIn(Buffer.from(metadata.get(ARROW_SCHEMA_KEY)!, 'base64'))
}

export async function leavesOf(footer: Footer): Promise<{ schema: Schema; leaves: Leaf[] }> {
  const { elements, groups, metadata, isOurs } = footer
  const hints = await hintsOf(footer).catch((cause) => {
    if (isOurs) throw damaged('its Arrow schema does not parse', { cause })
  })
  const leaves: Leaf[] = []
  let position = 0
  for (let at = 1; at < elements.length; ) {
    const element = elements[at]!
    const name = textOf(element.field_4)
    const isFlat = !element.field_5 && element.field_3 !== Repetition.repeated
    const hint = hints?.[leaves.length]?.field.name === name ? hints[leaves.length] : undefined
    let reading: Reading = isFlat ? readingOf(element) : { type: 'other' }
    if (reading.type === 'int64' && (hint?.field.type === 'duration' || hint?.field.type === 'other'))
      reading = { ...hint.field, factor: hint.factor }
    const { type, precision, scale, nanoseconds, zone, isUnsigned, factor } = reading
    const field = {
      name,
      type,
      precision,
      scale,
      nanoseconds,
      zone: zone && (hint?.field.zone ?? zone),
      metadata: hint?.field.metadata ?? new Map(),
    }
    leaves.push({
      field,
      position,
      storage: element.field_1,
      fixedLength: element.field_2,
      repetition: element.field_3,
      isUnsigned,
      factor,
    })
    // A group's descendants follow it.
    for (let left = 1; left > 0 && at < elements.length; at++) {
      left += (elements[at]!.field_5 ?? 0) - 1
      if (elements[at]!.field_1 !== undefined && !elements[at]!.field_5) position++
    }
  }
  if (groups.some(({ chunks }) => chunks.length !== position))
    throw damaged('a row group has other columns than the schema')
  return { schema: { fields: leaves.map(({ field }) => field), metadata: storedMetadata(metadata, isOurs) }, leaves }
}
