// Random tables, as a raw read gives them.
import fc from 'fast-check'

const TAGS = [...'_ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `.${letter}`)

function truncate(value, length) {
  const bytes = Buffer.alloc(8)
  bytes.writeDoubleBE(value)
  return bytes.fill(0, length).readDoubleBE()
}

const numberColumn = fc.integer({ min: 3, max: 10 }).map((drawn) => {
  const length = Math.min(drawn, 8)
  const value = fc.oneof(fc.double({ noNaN: true }), fc.integer({ min: -9, max: 99 })).map((n) => truncate(n, length))
  return {
    type: 'number',
    length,
    cell: fc.oneof({ weight: 4, arbitrary: value }, fc.constant(null), fc.constantFrom(...TAGS)),
  }
})

const stringColumn = fc.constantFrom(0, 1, 1, 1, 2, 7, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 300).map((length) => {
  const piece = fc.constantFrom(
    'a',
    'Z',
    ' ',
    '\0',
    '@',
    '\n',
    'é',
    '日',
    '😀',
    '\ufeff',
    ' '.repeat(70),
    'x'.repeat(25),
  )
  const cell = fc.array(piece).map((pieces) => {
    while (Buffer.byteLength(pieces.join('')) > length) pieces.pop()
    return pieces.join('').replace(/[ \0]+$/, '')
  })
  return { type: 'string', length, cell }
})

/** Each has `type`, `length`, and `cell`: the arbitrary for its values. */
export const someColumns = fc.array(fc.oneof(numberColumn, stringColumn), { minLength: 1, maxLength: 14, size: 'max' })

export const someRows = (columns) =>
  fc.array(fc.tuple(...columns.map(({ cell }) => cell)), { maxLength: 300, size: 'max' })
