import { column, type Recipe, times } from './recipe.js'

const CITIES = ['Lyon', 'Zürich', 'Kraków', 'São Paulo', 'Leeds', 'Malmö', 'Toronto']
const PURPOSES = ['car', 'home', 'education', 'business', 'home']
const isoAt = (days: number, seconds = 0) => new Date(Date.UTC(2021, 0, 4 + days, 0, 0, seconds)).toISOString()
const each = <Item>(make: (i: number) => Item) => times(200, make)
const amountOf = (i: number) => 2500 + ((i * 7919) % 96) * 500

export const loans: Recipe = {
  about: 'A made-up loan book, for examples.',
  label: 'Sample loan book',
  columns: [
    column(
      'loan_id',
      'number',
      8,
      '',
      each((i) => 1001 + i),
      { label: 'Loan number' },
    ),
    column(
      'city',
      'string',
      12,
      '',
      each((i) => CITIES[(i * 3) % 7]!),
      { label: 'Branch' },
    ),
    column(
      'purpose',
      'string',
      9,
      '',
      each((i) => (i % 23 === 9 ? null : PURPOSES[i % 5]!)),
    ),
    column(
      'opened',
      'date',
      8,
      'DATE9.',
      each((i) => isoAt(i * 6 + (i % 4)).slice(0, 10)),
      { label: 'Date of signing' },
    ),
    column('amount', 'number', 8, 'DOLLAR12.2', each(amountOf), { label: 'Amount lent' }),
    column(
      'balance',
      'number',
      8,
      'DOLLAR12.2',
      each((i) => (i % 11 === 3 ? 0 : (amountOf(i) * (1 + ((i * 37 + 60) % 97)) + i) / 100)),
      { label: 'Amount still owed' },
    ),
    column(
      'score',
      'number',
      8,
      '',
      each((i) => (i % 17 === 2 ? '.N' : i % 29 === 4 ? null : 540 + ((i * 53) % 290))),
      { label: 'Credit score (.N: no history)' },
    ),
    column(
      'updated',
      'datetime',
      8,
      'DATETIME20.',
      each((i) => isoAt(1400 + (i % 30), 30_000 + i * 137).slice(0, 19)),
      { label: 'Last change' },
    ),
  ],
}
