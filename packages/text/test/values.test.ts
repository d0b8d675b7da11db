import { anyTable, columnsIn, sourceFrom, sourceOf } from '@unsas/fixtures'
import { retype, typeNamed } from '@unsas/text'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const STRING = { type: 'string' }
const A = { tag: '.A' }

async function cast(from, cells, to, options = {}) {
  const source = sourceOf({
    fields: [{ name: 'x', ...(typeof from === 'string' ? typeNamed(from) : from) }],
    columns: [cells],
  })
  return (await columnsIn(retype(source, new Map([[0, { to: typeNamed(to), ...options }]]))))[0]
}
const chosen = (from, cells, to, options = {}) => cast(from, cells, to, { chosen: true, ...options })

describe('numbers', () => {
  const anyBits = fc
    .bigInt({ min: 0n, max: 2n ** 64n - 1n })
    .map((bits) => new Float64Array(BigUint64Array.of(bits).buffer)[0])
  const numbers = [
    ...fc.sample(
      fc.oneof(
        anyBits,
        fc.double(),
        fc.double({ min: 0, max: 1e6 }),
        fc.integer().map((n) => n / 100),
        fc.maxSafeInteger(),
      ),
      { seed: 1, numRuns: 100_000, unbiased: true },
    ),
    ...Array.from({ length: 2098 }, (_, i) => 2 ** (i - 1074)).flatMap((power) => [
      power,
      power * (1 + 2 ** -52),
      power * (1 - 2 ** -53),
    ]),
    ...Array.from({ length: 630 }, (_, i) => Number(`1e${i - 322}`)),
  ].filter(Number.isFinite)

  test("print with JavaScript's digits", async () => {
    const expected = numbers.map((n) => (Object.is(n, -0) ? '-0' : Math.abs(n) > 2 ** 53 ? n.toExponential() : `${n}`))
    expect(await cast('number', numbers, 'text')).toEqual(expected)
  })

  test('are read back to the last bit, from the shortest digits and from 17 or 19', async () => {
    for (const spell of [String, (n) => n.toPrecision(17), (n) => n.toExponential(18)])
      expect(await cast('text', numbers.filter(Boolean).map(spell), 'number')).toEqual(numbers.filter(Boolean))
  })

  test('are rounded as JavaScript rounds them, from any digits', async () => {
    const text = fc
      .tuple(fc.stringMatching(/^-?\d{1,22}\.\d{0,22}$/), fc.integer({ min: -340, max: 280 }))
      .map((parts) => parts.join('e'))
    const texts = [
      ...fc.sample(text, { seed: 2, numRuns: 30_000 }),
      '9007199254740993',
      '9007199254740995',
      '2.4703282292062328e-324',
    ]
    expect(await chosen('text', texts, 'number')).toEqual(texts.map(Number))
  })

  test('are rounded to a decimal as they print, halves away from zero', async () => {
    expect(await chosen('number', [2.675, -2.675, 0.004, 0.005, 1e-30, 999.994, 12, A, null], 'decimal(5,2)')).toEqual([
      268n,
      -268n,
      0n,
      1n,
      0n,
      99999n,
      1200n,
      A,
      null,
    ])
  })

  test('keep the zeros of a Z format as text, and are never rounded to it', async () => {
    const z = (format) => ({ type: 'number', metadata: new Map([['unsas:format', format]]) })
    expect(await chosen(z('Z5.'), [501, 0, -12, 1234567, 1.5, A, null], 'text')).toEqual([
      '00501',
      '00000',
      '-0012',
      '1234567',
      '00001.5',
      '.A',
      null,
    ])
    expect(await chosen(z('Z7.2'), [5, 5.5, 5.125], 'text')).toEqual(['0005.00', '0005.50', '0005.125'])
  })
})

test('dates print as ISO 8601', async () => {
  const days = fc
    .sample(fc.integer({ min: -1e8, max: 1e8 }), { seed: 3, numRuns: 3000 })
    .flatMap((day) => [day, day % 3e6])
  expect(
    await cast(
      'date',
      days.map((day) => day + 0),
      'text',
    ),
  ).toEqual(days.map((day) => new Date(day * 864e5).toISOString().slice(0, -14)))
})

test('every type comes back from its text', async () => {
  for (const table of fc.sample(anyTable(), { seed: 4, numRuns: 300 })) {
    const casts = (to) =>
      new Map(table.fields.flatMap((field, i) => (field.type === 'bytes' ? [] : [[i, { to: to ?? field }]])))
    expect(await columnsIn(retype(retype(sourceOf(table), casts(STRING)), casts()))).toEqual(table.columns)
  }
})

const day = (iso) => Date.parse(iso) / 864e5
const micros = (iso) => 1000n * BigInt(Date.parse(`${iso}Z`))

test.for([
  [
    'date',
    day('2020-01-31'),
    [
      '31JAN2020',
      '31jan2020',
      '31-Jan-2020',
      '31 January 2020',
      'Jan 31, 2020',
      '2020/1/31',
      '31.01.2020',
      '20200131',
      ' 2020-01-31T00:00:00 ',
    ],
  ],
  [
    'datetime',
    micros('2020-09-05T13:04:00'),
    [
      '05SEP2020:13:04:00',
      '5 Sept 2020 1:04 PM',
      '2020-09-05 13:04',
      '2020-09-05T15:04:00+02:00',
      '2020-09-05 13:04:00.000000000 UTC',
    ],
  ],
  ['time', 1_800_000_000n, ['0:30', '00:30:00', '12:30 am']],
  [
    'integer',
    -1234000n,
    ['-1234000', '-1,234,000', '−1234000', '-1.234e6', '-001234000.0', "-1'234'000", '-1\u00a0234\u00a0000'],
  ],
  ['boolean', true, ['true', 'TRUE', '1']],
  ['number', A, ['.A', 'A']],
])('a %s is read from its spellings', async ([type, value, texts]) => {
  expect(await chosen('text', texts, type)).toEqual(texts.map(() => value))
})

test('a stated spelling settles what is ambiguous', async () => {
  expect(await chosen('text', ['01/02/49', '1/2/50'], 'date', { dateOrder: 'mdy', yearCutoff: 1950 })).toEqual([
    day('2049-01-02'),
    day('1950-01-02'),
  ])
  expect(await chosen('text', ['1.234,5', '1,234'], 'number', { decimal: ',' })).toEqual([1234.5, 1.234])
})

test.for([
  ['number', 1.5, 'integer', 'BAD_VALUE', 'lose a fraction'],
  ['number', 2 ** 63, 'integer', 'BAD_VALUE', 'range'],
  ['number', 2 ** 31, 'int32', 'BAD_VALUE', 'range'],
  ['number', 999.995, 'decimal(5,2)', 'BAD_VALUE', 'range'],
  ['number', Number.NaN, 'decimal(5,2)', 'BAD_VALUE', 'cannot be read'],
  ['number', 2, 'boolean', 'BAD_VALUE', 'range'],
  ['number', A, 'boolean', 'SPECIAL_MISSING', 'special missing'],
  ['datetime', 1n, 'date', 'BAD_VALUE', 'lose'],
  ['duration', 86_400_000_000n, 'time', 'BAD_VALUE', 'range'],
  ['text', '1e999', 'number', 'BAD_VALUE', 'range'],
  ['text', '2021-02-29', 'date', 'BAD_VALUE', 'cannot be read'],
  ['text', '01/02/2020', 'date', 'AMBIGUOUS', '--date-order'],
  ['text', '01JAN20', 'date', 'AMBIGUOUS', '--year-cutoff'],
  ['bytes', Uint8Array.of(0xff), 'text', 'ENCODING', 'UTF-8'],
])('%s %s as %s is an error that names the cell', async ([from, cell, to, code, why]) => {
  await expect(chosen(from, [null, cell], to)).rejects.toMatchObject({
    code,
    row: 2,
    column: 'x',
    message: expect.stringContaining(why),
  })
})

test('a cast that nobody chose rounds nothing', async () => {
  await expect(cast('integer', [2n ** 53n + 1n], 'number')).rejects.toThrow('lose')
  await expect(cast('number', [0.125], 'decimal(5,2)')).rejects.toThrow('lose')
  expect(await chosen('integer', [2n ** 53n + 1n], 'number')).toEqual([2 ** 53])
})

test('a cast keeps the format only of a number that stays one', () => {
  const metadata = new Map([
    ['unsas:format', 'DOLLAR9.2'],
    ['unsas:label', 'Price'],
  ])
  const keysAs = (type) => [
    ...retype(
      sourceFrom({ x: [{ type: 'number', metadata }] }),
      new Map([[0, { to: typeNamed(type) }]]),
    ).schema.fields[0].metadata.keys(),
  ]
  expect([keysAs('decimal(9,2)'), keysAs('text')]).toEqual([['unsas:format', 'unsas:label'], ['unsas:label']])
})
